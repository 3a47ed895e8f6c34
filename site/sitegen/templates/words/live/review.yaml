reviewDue: {en: 'Questions due for review: {count}', ko: '복습할 문제: {count}개'}
reviewCount: {en: 'Question {number} of {total}', ko: '문제 {total}개 중 {number}번째'}
reviewSkip: {en: Skip for now, ko: 지금은 건너뛰기}
reviewNext: {en: Next question, ko: 다음 문제}
reviewEnd: {en: Finish, ko: 마치기}
reviewResult: {en: 'Right at the first try: {right} of {total}.', ko: '{total}문제 중 {right}문제를 한 번에 맞혔습니다.'}
reviewNone: {en: 'There is nothing to review yet. Finish a lesson, and its questions will come back here.', ko: '아직 복습할 문제가 없습니다. 강의를 마치면 그 문제가 여기에 다시 나옵니다.'}
reviewNextOn: {en: 'Nothing is due now. Your next review is on {date}.', ko: '지금 복습할 문제는 없습니다. 다음 복습은 {date}입니다.'}
reviewEarly: {en: Practise ahead of time, ko: 미리 복습하기}
reviewRest: {en: Review those now, ko: 남은 문제 복습하기}
reviewUnloaded: {en: 'These lessons could not be loaded, so their questions will wait. Check your connection, and try again: {lessons}', ko: '다음 강의를 불러오지 못해 그 문제는 남겨 두었습니다. 연결을 확인하고 다시 시도하십시오: {lessons}'}
