quizRight: {en: ✓ That is right., ko: ✓ 정답입니다.}
quizWrong: {en: ✗ Not yet. Try again., ko: ✗ 아직 아닙니다. 다시 생각해 보십시오.}
quizMore: {en: 'Right so far, but there is more to choose.', ko: '고른 것은 맞지만, 더 골라야 합니다.'}
quizChoose: {en: Choose an answer first., ko: 먼저 답을 고르십시오.}
quizNumber: {en: 'Type one number, such as 12, 0.5 or 40%, with no other words.', ko: '12, 0.5, 40%처럼 숫자 하나만 입력하십시오.'}
quizReadAs: {en: '(Read as {number}.)', ko: '(읽은 값: {number})'}
