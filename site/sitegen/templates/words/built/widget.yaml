widgetCode: {en: Show the code, ko: 코드 보기}
widgetUndo: {en: Undo, ko: 되돌리기}
widgetAgain: {en: Start again, ko: 처음부터}
widgetMove: {en: 'Press a cell to take from, then one to move to', ko: 덜어 낼 칸을 누른 뒤 옮겨 갈 칸을 누르십시오}
widgetFewer: {en: 'Fewer: {cell}', ko: '줄이기: {cell}'}
widgetMore: {en: 'More: {cell}', ko: '늘리기: {cell}'}
