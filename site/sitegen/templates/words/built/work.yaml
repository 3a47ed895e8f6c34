work: {en: My work, ko: 내 학습 기록}
workIntro: {en: 'Your edits and answers are kept in this browser only. Export them to move to another, and to be safe: Safari clears them after a week away.', ko: '고친 코드와 답은 이 브라우저에만 저장됩니다. 다른 브라우저로 옮기거나 보관하려면 파일로 내보내십시오. Safari는 일주일 동안 방문하지 않으면 기록을 지웁니다.'}
export: {en: Export to a file, ko: 파일로 내보내기}
import: {en: Import a file, ko: 파일에서 가져오기}
print: {en: Print the summary, ko: 요약 인쇄하기}
studentName: {en: Name, ko: 이름}
lesson: {en: Lesson, ko: 강의}
quizzes: {en: Quizzes right, ko: 맞힌 문제}
exercises: {en: Exercises passed, ko: 통과한 연습}
