review: {en: Review, ko: 복습}
reviewPassage: {en: 'Read the passage:', ko: '본문 읽기:'}
reviewRetry: {en: Try again, ko: 다시 시도}
reviewNeedsScripts: {en: 'Review needs JavaScript. The questions are also in the lessons.', ko: '복습에는 JavaScript가 필요합니다. 같은 문제를 강의에서도 볼 수 있습니다.'}
reviewHow: {en: How review works, ko: 복습 방식}
reviewFinished: {en: 'The questions that you have answered come back once their lesson is finished. A lesson counts as finished when you have answered two thirds of its quizzes, rightly or not. You do not need its exercises, predictions or sections beyond the core path.', ko: '강의를 마치면 그 강의에서 답한 문제가 복습에 나옵니다. 맞고 틀림에 관계없이 문제의 3분의 2 이상에 답하면 마친 것으로 봅니다. 연습, 예상, 심화 절은 하지 않아도 됩니다.'}
reviewSchedule: {en: 'A question that you missed comes back the next day, before the others. With each right answer the wait grows: 3, 7, 14, 30 and then 60 days. A wrong answer here takes nothing from your progress.', ko: '틀린 문제는 다음 날 다른 문제보다 먼저 나옵니다. 맞힐 때마다 간격이 3일, 7일, 14일, 30일, 60일로 늘어납니다. 복습에서 틀려도 진도는 줄지 않습니다.'}
inReview: {en: The questions that you answered will come back in Review., ko: 이 강의에서 답한 문제는 복습에 다시 나옵니다.}
