partOfStudent: {en: 'your code for the exercise in "{lesson}"', ko: "‘{lesson}’의 연습 문제에서 직접 작성한 코드"}
partOfCourse: {en: "the course's code for the exercise in \"{lesson}\"", ko: "‘{lesson}’의 연습 문제에 대해 강의가 제공하는 코드"}
partToPass: {en: 'pass the exercise in "{lesson}" first', ko: "‘{lesson}’의 연습 문제를 먼저 통과하십시오"}
laterLesson: {en: a lesson that is not published, ko: 공개되지 않은 강의}
mineInNotebook:
  en: This cell makes the module "mine", from the course's code. The code that you passed is used in the web page.
  ko: 이 셀은 강의가 제공하는 코드로 mine 모듈을 만듭니다. 직접 통과한 코드는 웹 페이지에서 쓰입니다.
mineNotRun:
  en: Until you run this cell, any output is from the course's code. Run it to use the exercises that you passed.
  ko: 실행하기 전에 보이는 결과는 강의가 제공하는 코드로 만든 것입니다. 실행하면 직접 통과한 연습 문제의 코드를 씁니다.
mineIntro:
  en: Each part is an exercise. When you pass it, your code takes the place of the course's. The download is one Python file that needs only NumPy.
  ko: 각 부분은 연습 문제 하나입니다. 통과하면 강의의 코드 대신 직접 작성한 코드가 들어갑니다. 내려받는 파일은 NumPy만 있으면 실행되는 Python 파일 하나입니다.
minePart: {en: Part, ko: 부분}
mineWhose: {en: Whose code, ko: 쓰이는 코드}
mineDownload: {en: "Download {file}", ko: "{file} 내려받기"}
