cannotSave: {en: 'This browser cannot save your work: its storage is full or blocked. The course still works. Export your work before you close or reload the tab.', ko: '브라우저의 저장 공간이 가득 찼거나 막혀 있어 기록을 저장할 수 없습니다. 강의는 그대로 쓸 수 있습니다. 탭을 닫거나 새로 고치기 전에 기록을 내보내십시오.'}
exportNow: {en: Export now, ko: 지금 내보내기}
goOn: {en: 'Go on with lesson {number}', ko: '{number}강 이어서 하기'}
progressLeft: {en: '{done} of {total} done, {left} left', ko: '{total}개 중 {done}개 완료, {left}개 남음'}
progressAll: {en: '✓ {done} of {total} done', ko: '✓ {total}개 중 {done}개 완료'}
taskDone: {en: done, ko: 완료}
taskLeft: {en: not yet done, ko: 아직 안 함}
optionalSection: {en: beyond the core path, ko: 심화}
importDamaged: {en: 'This is not an export of saved work, or it is damaged. Nothing was changed.', ko: '학습 기록 파일이 아니거나 손상된 파일입니다. 아무것도 바꾸지 않았습니다.'}
importForeign: {en: This file is from another course. Nothing was changed., ko: 다른 강좌의 파일입니다. 아무것도 바꾸지 않았습니다.}
importNewer: {en: 'This file is from a newer version of the course. Reload and try again. Nothing was changed.', ko: '더 새로운 판에서 내보낸 파일입니다. 새로 고친 뒤 다시 시도하십시오. 아무것도 바꾸지 않았습니다.'}
myCode: {en: My code, ko: 내 코드}
imported: {en: The file was imported., ko: 파일을 가져왔습니다.}
importNothing: {en: This browser already has everything in the file. Nothing was changed., ko: 파일의 내용이 모두 이 브라우저에 이미 있습니다. 아무것도 바꾸지 않았습니다.}
importCancelled: {en: The import was cancelled. Nothing was changed., ko: 가져오기를 취소했습니다. 아무것도 바꾸지 않았습니다.}
importNames: {en: 'The name in this browser is “{here}”, and the name in the file is “{file}”.', ko: '이름이 서로 다릅니다. 이 브라우저: ‘{here}’, 파일: ‘{file}’.'}
importName: {en: 'Name from the file: {name}', ko: '파일에서 가져온 이름: {name}'}
importAdded: {en: 'Taken from the file: {count}', ko: '파일에서 가져온 것: {count}개'}
importReplaced: {en: 'Now showing the file’s code, with the earlier code under “Undo reset”: {count}', ko: '파일의 코드로 바꾼 셀(이전 코드는 ‘내 코드 되살리기’에 있습니다): {count}개'}
importVersions: {en: 'Given earlier or passing versions from the file: {count}', ko: '파일의 이전 코드나 통과한 코드를 더한 셀: {count}개'}
importHistory: {en: 'Given attempts, predictions or review dates from the file: {count}', ko: '파일의 시도 기록, 예상이나 복습 날짜를 더한 것: {count}개'}
importKept: {en: 'Left as they were, since the file’s was empty or no better: {count}', ko: '파일의 것이 비어 있거나 더 낫지 않아 그대로 둔 것: {count}개'}
importDiffers: {en: 'Different code in both. This browser’s stays, and the file’s is under “Undo reset”: {count}', ko: '코드가 서로 다른 셀(이 브라우저의 코드를 그대로 두었고, 파일의 코드는 ‘내 코드 되살리기’에 있습니다): {count}개'}
useFileCode: {en: Use the file’s code in these cells, ko: 이 셀들에 파일의 코드 쓰기}
cleared: {en: Your work was cleared from this browser., ko: 이 브라우저에서 기록을 지웠습니다.}
unexported: {en: 'Cells and answers not yet exported: {count}', ko: '아직 내보내지 않은 셀과 답: {count}개'}
exportReminder: {en: 'Some of your work is only in this browser, which may clear it. Export a copy to be safe.', ko: '이 브라우저에만 있는 기록이 있습니다. 브라우저가 지울 수도 있으니 파일로 내보내 두십시오.'}
notNow: {en: Not now, ko: 나중에}
inKakaoTalk: {en: 'KakaoTalk’s browser may not be able to export your work, and what you do here stays here. Open the course in your usual browser before you start.', ko: '카카오톡 안에서는 기록을 내보내지 못할 수 있고, 여기서 한 기록은 다른 브라우저로 옮겨지지 않습니다. 시작하기 전에 평소 쓰는 브라우저로 여십시오.'}
openBrowser: {en: Open in my browser, ko: 다른 브라우저로 열기}
stayHere: {en: Stay here, ko: 여기서 계속하기}
allDone: {en: All done. See the summary, ko: 모두 마쳤습니다. 요약 보기}
cellStep: {en: Cell, ko: 셀}
exerciseStep: {en: Exercise, ko: 연습}
guessStep: {en: Prediction, ko: 예상}
quizStep: {en: Quiz, ko: 문제}
removedStep: {en: No longer in the course, ko: 지금은 강좌에 없는 항목}
removedLesson: {en: Removed lessons, ko: 없어진 강의}
labAdded: {en: 'Files added to JupyterLite: {count}', ko: 'JupyterLite에 더한 파일: {count}개'}
labCopies: {en: 'Files added to JupyterLite beside a different one of the same name: {count}', ko: '이름이 같고 내용이 다른 파일이 있어 JupyterLite에 따로 저장한 파일: {count}개'}
labCopyLabel: {en: imported, ko: 가져옴}
labLeftOut: {en: 'These JupyterLite files are too large for the export. Download them from JupyterLite: {names}', ko: '다음 파일은 너무 커서 내보내지 못했습니다. JupyterLite에서 직접 내려받으십시오: {names}'}
labUnread: {en: 'The browser would not open JupyterLite’s storage, so any files there are not in the export.', ko: '브라우저가 JupyterLite의 저장 공간을 열지 못해, 그곳의 파일은 내보내지 못했습니다.'}
labUnwritten: {en: 'The JupyterLite files could not be stored: the browser’s storage is full or blocked. Keep your export.', ko: '저장 공간이 가득 찼거나 막혀 있어 JupyterLite의 파일은 가져오지 못했습니다. 내보낸 파일을 보관하십시오.'}
labUncleared: {en: 'Your name, answers and code were cleared, but JupyterLite’s files could not be. Delete this site’s data in the browser’s settings.', ko: '이름, 답, 코드는 지웠지만 JupyterLite의 파일은 지우지 못했습니다. 브라우저 설정에서 이 사이트의 데이터를 삭제하십시오.'}
