quizRight: {en: ✓ That is right., ko: ✓ 정답입니다.}
quizWrong: {en: ✗ Not yet. Try again., ko: ✗ 아직 아닙니다. 다시 생각해 보십시오.}
quizMore: {en: 'Right so far, but there is more to choose.', ko: '고른 것은 맞지만, 더 골라야 합니다.'}
quizChoose: {en: Choose an answer first., ko: 먼저 답을 고르십시오.}
quizNumber: {en: 'Type one number, such as 12, 0.5 or 40%, with no other words.', ko: '12, 0.5, 40%처럼 숫자 하나만 입력하십시오.'}
quizReadAs: {en: '(Read as {number}.)', ko: '(읽은 값: {number})'}
guessSaid: {en: 'You said:', ko: '내 예상:'}
guessMade: {en: Your prediction is made. Read on to see what happens., ko: 예상을 정했습니다. 이어서 결과를 확인하십시오.}
guessSkipped: {en: You skipped this prediction., ko: 이 예상은 건너뛰었습니다.}
guessWaits: {en: What comes here waits for your prediction., ko: 이 부분은 예상을 정한 뒤에 보입니다.}
guessOutputWaits: {en: The result waits for your prediction., ko: 결과는 예상을 정한 뒤에 보입니다.}
guessRan: {en: The cell has run. Its result waits for your prediction., ko: 셀을 실행했습니다. 결과는 예상을 정한 뒤에 보입니다.}
guessFailed: {en: 'The run ended with an error. To read it, predict or skip.', ko: 실행 중에 오류가 났습니다. 예상을 정하거나 건너뛰면 볼 수 있습니다.}
guessGo: {en: Go to the prediction, ko: 예상하러 가기}
guessShow: {en: Skip and show, ko: 건너뛰고 보기}
guessFound: {en: (in the answer to a prediction), ko: (예상 문제의 풀이에 있습니다)}
