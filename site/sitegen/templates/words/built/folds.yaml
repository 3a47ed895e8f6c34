setup: {en: "Set-up: this lesson's imports and data", ko: "준비 코드: 이 강의에서 쓰는 라이브러리와 자료"}
setupAbout:
  en: Every cell starts with these names, as they are here. A change that you make to one lasts until the next Run.
  ko: 모든 셀은 이 변수들을 여기에 적힌 값 그대로 받아서 시작합니다. 셀에서 값을 바꾸어도 다음에 실행할 때는 원래대로 돌아옵니다.
setupAgain:
  en: The set-up again, since the cell above changed one of its variables.
  ko: 위의 셀이 준비 코드의 변수를 바꾸었으므로 준비 코드를 다시 실행합니다.
