blankLeft: {en: 'Line {line} still has a blank. Type your code in place of ___.', ko: '{line}번째 줄에 빈칸이 남아 있습니다. ___ 자리에 코드를 쓰십시오.'}
checkPassedOnce: {en: ✓ Right., ko: ✓ 맞았습니다.}
checkError: {en: '✗ Not yet: the code stops with an error.', ko: ✗ 아직 아닙니다. 코드가 오류로 멈춥니다.}
checkWrongValue: {en: '✗ Not yet: the value of {name} is not right.', ko: '✗ 아직 아닙니다. {name} 값이 맞지 않습니다.'}
checkOtherInput: {en: '✗ Right for the given input, but {name} is wrong for the one below. Your code must work for any input.', ko: '✗ 주어진 입력에서는 맞지만 아래 입력에서는 {name} 값이 틀립니다. 어떤 입력에서도 맞는 코드여야 합니다.'}
checkTyped: {en: '✗ {name} is set from values that are typed in. Let the code work it out, with the variables where there are any.', ko: '✗ {name} 값을 직접 적어 넣었습니다. 변수가 있으면 변수를 써서, 코드가 계산하게 하십시오.'}
checkNoValue: {en: '✗ {name} has no value yet. Type your code in place of the three dots.', ko: '✗ {name} 변수에 아직 값이 없습니다. 점 세 개 자리에 코드를 쓰십시오.'}
checkMissingVariable: {en: '✗ The check reads the variable {name}, which your code does not set. Keep that name.', ko: '✗ 채점에 쓰는 {name} 변수가 코드에 없습니다. 변수 이름을 그대로 두십시오.'}
checkMissingInput: {en: '✗ The check tries other values of {name}, which your code does not set. Keep the line that sets it.', ko: '✗ 채점할 때 {name} 값을 바꿔 보는데, 코드에 이 변수가 없습니다. 이 변수를 만드는 줄을 그대로 두십시오.'}
checkLeftOver: {en: '✗ {name} is left from another cell or an earlier run. Check runs this code on its own, so define or import it here, before it is used.', ko: '✗ {name}: 다른 셀이나 앞선 실행에서 남은 이름입니다. 채점은 이 코드만 따로 실행하므로, 쓰기 전에 여기서 정의하거나 import하십시오.'}
checkForbidden: {en: '✗ Your code calls {name}. In this exercise, work that step out yourself.', ko: '✗ 코드가 {name} 함수를 호출합니다. 이 문제에서는 그 계산을 직접 하십시오.'}
checkForbiddenThrough: {en: '✗ Your code calls {called}(), and so uses {name}. In this exercise, work that step out yourself.', ko: '✗ 코드가 {called}() 함수를 호출하여 {name}의 기능을 씁니다. 이 문제에서는 그 계산을 직접 하십시오.'}
orderEmpty: {en: Your program has no lines yet. Press a line to add it., ko: 프로그램에 아직 줄이 없습니다. 줄을 눌러 넣으십시오.}
orderPlace: {en: '{code}: line {place} of {count}, indent {indent}', ko: '{code}: {count}줄 중 {place}번째, 들여쓰기 {indent}단'}
orderAdd: {en: '{code}: add to the program', ko: '{code}: 프로그램에 넣기'}
orderRemoved: {en: '{code}: taken out', ko: '{code}: 뺐습니다'}
