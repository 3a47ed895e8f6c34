partsOwn: {en: "Your code:", ko: "내 코드:"}
partsCourse: {en: "The course's code, until you pass:", ko: "통과하기 전이라 강의의 코드를 쓴 부분:"}
partsChanged: {en: You have passed an exercise since this ran. Run it again to use that code., ko: 이 결과를 만든 뒤에 통과한 코드가 있습니다. 다시 실행하면 그 코드를 씁니다.}
partFailedOwn:
  en: "The error arose in your {name}. If it was given the right arguments, go back to its exercise:"
  ko: "직접 작성한 {name} 함수에서 오류가 났습니다. 인자를 바르게 넘겼다면 이 연습 문제로 돌아가십시오:"
partFailedCourse:
  en: "The error arose in the course's {name}. Its exercise says which arguments it takes:"
  ko: "강의가 제공하는 {name} 함수에서 오류가 났습니다. 어떤 인자를 받는지 이 연습 문제에서 확인하십시오:"
partFailedMissing: {en: "To use {name}, first pass its exercise:", ko: "{name} 함수를 쓰려면 이 연습 문제를 먼저 통과하십시오:"}
partIsThisExercise:
  en: This exercise is where you write {name}, so it cannot take it from mine.
  ko: 이 연습 문제는 {name} 함수를 직접 작성하는 문제이므로 mine에서 가져올 수 없습니다.
partStateOwn: {en: ✓ Yours, ko: ✓ 내 코드}
partStateCourse: {en: "Not passed: the course's", ko: "통과 전: 강의의 코드"}
partStateMissing: {en: Not passed, ko: 통과 전}
partNeedsMore:
  en: "Your {name} imports {needs}, so the file would not run with NumPy alone. Pass its exercise without that:"
  ko: "직접 작성한 {name} 함수가 {needs}에 의존하므로 NumPy만으로는 실행되지 않습니다. 이를 쓰지 않고 연습 문제를 다시 통과하십시오:"
partNeedsPassing:
  en: "The file needs your own {name}. First pass its exercise:"
  ko: "파일을 만들려면 직접 작성한 {name} 함수가 필요합니다. 이 연습 문제를 먼저 통과하십시오:"
mineWorking: {en: Running …, ko: 실행 중입니다 …}
mineDownloaded: {en: "To see how to run it on a table of your own: python {file} --help", ko: "내 자료로 실행하는 방법을 보려면: python {file} --help"}
