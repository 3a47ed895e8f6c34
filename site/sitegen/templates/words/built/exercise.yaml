orderOffer: {en: 'Still stuck? Get the lines, and put them in order', ko: '아직 막혀 있다면: 줄을 받아 순서 맞추기'}
orderHow: {en: 'Press or drag a line to add it to your program. Press it there to move it or change its indent.', ko: '줄을 누르거나 끌어다 놓으면 프로그램에 들어갑니다. 들어간 줄을 누르면 옮기거나 들여쓰기를 바꿀 수 있습니다.'}
orderKeys: {en: 'The arrow keys do so too, and Delete takes a line out.', ko: '화살표 키로도 할 수 있고, Delete 키는 줄을 뺍니다.'}
orderOnPaper: {en: 'Put the lines above in order, and indent them where needed.', ko: '위의 줄을 순서에 맞게 놓고, 필요한 곳은 들여 쓰십시오.'}
orderDistractors: {en: Not every line is needed., ko: 필요 없는 줄도 있습니다.}
orderProgram: {en: Your program, ko: 내 프로그램}
orderUnused: {en: Lines to choose from, ko: 고를 줄}
orderUp: {en: Move up, ko: 위로}
orderDown: {en: Move down, ko: 아래로}
orderLeft: {en: Indent less, ko: 내어쓰기}
orderRight: {en: Indent more, ko: 들여쓰기}
orderRemove: {en: Take out, ko: 빼기}
orderKept: {en: Your own code is kept., ko: 직접 쓴 코드는 그대로 있습니다.}
orderBack: {en: Back to my code, ko: 내 코드로 돌아가기}
