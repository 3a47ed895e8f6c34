cannotSave: {en: 'This browser cannot save your work: its storage is full or blocked. The course still works. Export your work before you close or reload the tab.', ko: '브라우저의 저장 공간이 가득 찼거나 막혀 있어 기록을 저장할 수 없습니다. 강의는 그대로 쓸 수 있습니다. 탭을 닫거나 새로 고치기 전에 기록을 내보내십시오.'}
exportNow: {en: Export now, ko: 지금 내보내기}
goOn: {en: 'Go on with lesson {number}', ko: '{number}강 이어서 하기'}
progress: {en: '{done} of {total} done', ko: '{total}개 중 {done}개 완료'}
imported: {en: 'Imported {count} items. Where both had code for one cell, the older is under “Undo reset”.', ko: '기록 {count}개를 가져왔습니다. 같은 셀의 코드가 양쪽에 있으면 이전 것은 ‘내 코드 되살리기’에 있습니다.'}
importDamaged: {en: 'This is not an export of saved work, or it is damaged. Nothing was changed.', ko: '학습 기록 파일이 아니거나 손상된 파일입니다. 아무것도 바꾸지 않았습니다.'}
importForeign: {en: This file is from another course. Nothing was changed., ko: 다른 강좌의 파일입니다. 아무것도 바꾸지 않았습니다.}
importNewer: {en: 'This file is from a newer version of the course. Reload and try again. Nothing was changed.', ko: '더 새로운 판에서 내보낸 파일입니다. 새로 고친 뒤 다시 시도하십시오. 아무것도 바꾸지 않았습니다.'}
myCode: {en: My code, ko: 내 코드}
