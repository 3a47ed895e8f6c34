run: {en: Run, ko: 실행}
stop: {en: Stop, ko: 중지}
reset: {en: Reset, ko: 처음 코드로}
undo: {en: Undo reset, ko: 내 코드 되살리기}
edit: {en: Edit, ko: 편집}
check: {en: Check, ko: 채점}
edited: {en: edited, ko: 수정됨}
passed: {en: ✓ passed, ko: ✓ 통과}
passedBefore: {en: An earlier version of your code passed., ko: 앞서 통과한 코드가 따로 있습니다.}
restorePassed: {en: Bring it back, ko: 통과한 코드로}
goToBlocker: {en: Go to that cell, ko: 그 셀로 가기}
stale: {en: 'This output is from before the edit. Run the cell again.', ko: '코드를 고치기 전의 결과입니다. 다시 실행하십시오.'}
changedUpstream: {en: 'The instructor has changed this cell since you edited it. Your version is kept; the new original is below.', ko: '이 셀을 고친 뒤에 강사가 원본을 바꾸었습니다. 고친 코드는 그대로 두었고, 새 원본은 아래에 있습니다.'}
keepMine: {en: Keep mine, ko: 내 코드 그대로 쓰기}
reveal: {en: 'Predict first. Then run the cell, or open this to see the result.', ko: '먼저 예상해 보십시오. 그다음 실행하거나, 여기를 눌러 결과를 봅니다.'}
upload: {en: 'Your file for {name}/', ko: '{name}/ 폴더에 넣을 내 파일'}
removeFile: {en: Remove, ko: 빼기}
staysHere: {en: Files stay in this browser., ko: 파일은 이 브라우저 밖으로 나가지 않습니다.}
native: {en: Python · outside the browser, ko: Python · 브라우저 밖에서 실행}
exercise: {en: Exercise, ko: 연습 문제}
hint: {en: 'Hint {number}', ko: '힌트 {number}'}
solution: {en: Solution, ko: 풀이}
