widgetArrows: {en: Move it with the arrow keys., ko: 화살표 키로 움직입니다.}
widgetLoading: {en: Loading Python…, ko: Python 준비 중…}
widgetWorking: {en: Working…, ko: 계산 중…}
widgetStart: {en: 'Load Python ({megabytes} MB)', ko: 'Python 불러오기 ({megabytes} MB)'}
widgetFailed: {en: 'That could not be drawn, so the last change was undone. {error}', ko: '그릴 수 없어 마지막 변경을 되돌렸습니다. {error}'}
widgetTimedOut: {en: 'That took too long to draw, so the last change was undone.', ko: 그리는 데 너무 오래 걸려 마지막 변경을 되돌렸습니다.}
widgetLimit: {en: 'That is as many steps as this chart takes. Undo one, or start again.', ko: 더는 진행할 수 없습니다. 되돌리거나 처음부터 다시 하십시오.}
