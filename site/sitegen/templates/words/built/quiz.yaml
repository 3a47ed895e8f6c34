quiz: {en: Check yourself, ko: 확인 문제}
several: {en: Choose all that apply., ko: 해당하는 것을 모두 고르십시오.}
yourAnswer: {en: Your answer, ko: 답}
answer: {en: Answer, ko: 정답}
confirm: {en: Check, ko: 확인}
right: {en: ✓ Right., ko: ✓ 맞습니다.}
wrong: {en: ✗ Not this., ko: ✗ 아닙니다.}
