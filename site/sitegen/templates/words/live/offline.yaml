saveAll: {en: 'Save the whole course ({size} MB)', ko: '강의 전체 저장 ({size} MB)'}
saving: {en: 'Saving: {percent}%', ko: '저장 중 {percent}%'}
savedAll: {en: ✓ The whole course is saved in this browser., ko: ✓ 강의 전체를 이 브라우저에 저장했습니다.}
saveFailed: {en: 'Saving did not finish: the connection dropped, or storage is full. Press again to go on.', ko: '연결이 끊겼거나 저장 공간이 모자라 저장을 마치지 못했습니다. 다시 누르면 이어서 저장합니다.'}
noOffline: {en: 'This browser does not let the course work offline. It works as usual online.', ko: '이 브라우저에서는 오프라인 저장을 쓸 수 없습니다. 온라인에서는 그대로 동작합니다.'}
