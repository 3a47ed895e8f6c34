foldedDetails: {en: Details, ko: 자세히}
footnotes: {en: Footnotes, ko: 각주}
footnoteBack: {en: Back to the text, ko: 본문으로 돌아가기}
taskDone: {en: Done, ko: 완료}
taskOpen: {en: Not done, ko: 미완료}
