goals: {en: What you will be able to do, ko: 학습 목표}
highschool: {en: High school, ko: 고등학생}
primer: {en: Primer, ko: 기초 다지기}
guess: {en: Predict, ko: 예상해 보기}
note: {en: Note, ko: 참고}
tip: {en: Tip, ko: 도움말}
important: {en: Key point, ko: 핵심}
warning: {en: Careful, ko: 주의}
summary: {en: Summary, ko: 정리}
