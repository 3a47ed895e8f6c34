saveAll: {en: 'Save the whole course ({size} MB)', ko: '강의 전체 저장 ({size} MB)'}
saving: {en: 'Saving: {percent}%', ko: '저장 중 {percent}%'}
savedAll: {en: ✓ The whole course is saved in this browser., ko: ✓ 강의 전체를 이 브라우저에 저장했습니다.}
noOffline: {en: 'This browser does not let the course work offline. It works as usual online.', ko: '이 브라우저에서는 오프라인 저장을 쓸 수 없습니다. 온라인에서는 그대로 동작합니다.'}
savedPart: {en: 'Only part of the course is saved ({percent}%). Press the button to save the rest.', ko: '강의의 일부({percent}%)만 저장되어 있습니다. 버튼을 누르면 나머지를 저장합니다.'}
saveFailed: {en: 'Saving stopped at {percent}%: the connection dropped, the network wants you to sign in, or storage is full. Press again to go on.', ko: '{percent}%에서 저장이 멈췄습니다. 연결이 끊겼거나, 네트워크에 로그인해야 하거나, 저장 공간이 모자랍니다. 다시 누르면 이어서 저장합니다.'}
