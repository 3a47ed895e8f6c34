work: {en: My work, ko: 내 학습 기록}
workIntro: {en: 'Your edits and answers are kept in this browser only. Export them to move to another, and to be safe: Safari clears them after a week away.', ko: '고친 코드와 답은 이 브라우저에만 저장됩니다. 다른 브라우저로 옮기거나 보관하려면 파일로 내보내십시오. Safari는 일주일 동안 방문하지 않으면 기록을 지웁니다.'}
export: {en: Export to a file, ko: 파일로 내보내기}
import: {en: Import a file, ko: 파일에서 가져오기}
print: {en: Print the summary, ko: 요약 인쇄하기}
studentName: {en: Name, ko: 이름}
lesson: {en: Lesson, ko: 강의}
quizzes: {en: Quizzes right, ko: 맞힌 문제}
exercises: {en: Exercises passed, ko: 통과한 연습}
clearWork: {en: Clear my work, ko: 내 기록 지우기}
clearTitle: {en: 'Clear your work from this browser?', ko: '이 브라우저에서 기록을 지우시겠습니까?'}
clearIntro: {en: 'This removes your name, answers, code and JupyterLite files for this course, and cannot be undone. Export first, and check that you have the file. On a shared computer, take the file with you and delete it from Downloads.', ko: '이 강좌의 이름, 답, 코드와 JupyterLite의 파일을 모두 지우며, 되돌릴 수 없습니다. 먼저 내보낸 뒤 파일이 저장되었는지 확인하십시오. 공용 컴퓨터라면 파일을 옮겨 두고 다운로드 폴더에서도 지우십시오.'}
exportFirst: {en: Export first, ko: 먼저 내보내기}
clearNow: {en: Clear everything, ko: 모두 지우기}
cancelWork: {en: Cancel, ko: 취소}
namesTitle: {en: 'Is this file yours?', ko: '본인의 파일이 맞습니까?'}
namesAdvice: {en: 'Work that is merged cannot be separated again. If the work here is someone else’s, cancel, export and clear it, and then import your file.', ko: '합친 기록은 다시 나눌 수 없습니다. 이 브라우저의 기록이 다른 사람의 것이라면 취소하고, 그 기록을 내보내고 지운 뒤에 파일을 가져오십시오.'}
mergeAnyway: {en: Both are mine. Merge them, ko: 둘 다 내 기록이므로 합치기}
