# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/LocaleFile
labels:
  site: https://platform.claude.com/docs/ko/
  nothing: 해당하는 항목이 없습니다.
  retired: 이 플랫폼에서 종료된 모델입니다(%s).
  assumed-from: "레지스트리에 없는 모델입니다. 관찰하지 않은 항목은 알 수 없거나 다음 모델에서 추정한 것입니다: %s."

  tool: 도구
  runs-on: 실행 위치
  beta-header: 베타 헤더
  server: 서버
  client: 클라이언트
  none: 없음
  or: 또는
  property: 속성
  purpose: 하는 일
  available-on: 쓸 수 있는 도구
  guide: 안내 문서
  all-tools: 모든 도구
  only-on: 다음 도구 전용
  not-on: 제외
  only-values: 이 값만 허용
  on-entry: "`configs`가 아닌 항목에 지정"
  per-member: "`configs`에서 멤버마다 지정"
  in-mcp-config: "`default_config` 또는 `configs`에서 지정"
  server-tools: 서버 도구
  caller: 값
  meaning: 뜻
  default-for: 기본값으로 쓰는 도구
  other-tools: 나머지 모든 도구
  guide.cache_control: 프롬프트 캐싱
  guide.strict: 엄격한 도구 사용
  guide.defer_loading: 도구 검색
  guide.allowed_callers: 프로그래매틱 도구 호출
  guide.input_examples: 도구 정의
  guide.eager_input_streaming: 세밀한 도구 스트리밍

  fields: 필드
  field: 필드
  holds: 값
  versions: 버전
  all: 전체
  members: 멤버
  member: 멤버
  default: 기본값
  enabled: 켜짐
  disabled: 꺼짐
  inputs: 호출 입력
  command: 명령
  input: 입력
  result: 결과
  result.text: 텍스트
  result.image: 이미지
  result.state: 브라우저 상태
  result.new-tab-state: 새 탭을 포함한 브라우저 상태

  results: 호출 결과
  call: 호출
  result-block: 결과 블록
  error-codes: 오류 코드

  version: 버전
  particulars: 특징
  first-version: 앞선 버전이 없습니다.
  client-toolset: 클라이언트 툴셋입니다. 호출의 `toolset_name`은 %s입니다.
  made-for: "대상 모델: %s"
  not-for: "대상이 아닌 모델: %s"
  relation: 관계
  related-to: 상대 버전
  kind.capability-keyed: 기능에 따라 선택
  kind.model-keyed: 모델에 따라 선택
  kind.variant: 변형
  kind.legacy: 레거시
  kind.successor: 후속

  header: 헤더
  status.current: 현행
  status.deprecated: 폐기 예정
  status.unneeded: 불필요
  about: 설명
  satisfies: 필요로 하는 대상
  once-needed: 예전에 필요했던 대상
  "on": (%s에서)
  refused-beside: "함께 보내면 거부되는 타입: %s"

  rules: 거부되거나 주의할 것
  rule: 규칙
  severity: 심각도
  severity.error: 오류
  severity.warning: 경고
  severity.note: 참고
  finds: 내용
  refused.key: "항목에 쓸 수 없는 속성: %s"
  refused.place: "항목이 아니라 각 도구의 설정에 두어야 하는 속성: %s"
  refused.values: "%s에 다음 외의 값이 있습니다:"
  bound.max: 한도는 %s입니다.
  bound.long_edge: 긴 변은 %s픽셀까지입니다.
  bound.visual_tokens: 이미지는 %s토큰까지입니다.
  refusal: 거부
  cause: 원인
  remedy: 해결 방법
  point: 주제
  conflict: 출처별 설명
  decision: toolspec의 처리

  model: 모델
  id: ID
  other-spellings: 다른 표기
  retirement: 종료일
  still-on: "계속 제공: %s"
  like: "같다고 보는 모델: %s"
  assumed-like: "같다고 추정한 모델: %s"
  platform: 플랫폼
  model-in: 모델 위치
  betas-in: 베타 위치
  in-body: 본문
  in-header: 헤더
  largest-request: 최대 요청 크기
  setting: 설정
  other-than: (%s 제외)
  limit: 한도
  limit-on: "%s 기준"
  advisors: 조언을 구할 수 있는 모델
  executor: 요청의 모델
  may-consult: 어드바이저

  subject: 버전 또는 기능
  support: 지원 여부
  support.yes: 지원
  support.no: 미지원
  support.disputed: 출처 간 불일치
  support.unknown: 알 수 없음
  assumed: "%s (추정)"
  by-model: "모델별 (%s, 지원이 종료된 모델 제외):"
  by-platform: "플랫폼별:"
  exceptions: "조건과 예외:"
  for: 대상
  sources: 출처
  silence: 표에 없는 조합은 밝힌 출처가 없어 알 수 없습니다.

  about.server: 이 도구의 호출은 서비스가 실행합니다.
  about.client: 이 도구의 호출은 애플리케이션이 실행합니다.
  status: 상태
  status.stable: 정식
  status.beta: 베타
  status.legacy: 레거시
  status.retired: 종료
  entry: 복사해 쓸 항목
  replace: 예시 값을 바꿔야 하는 필드
  properties: 공통 속성
  where: 지정 위치
  in-entry: 항목에 지정
  nowhere: 이 타입에는 지정 불가
  moving: 버전 옮기기
  from: 이전 버전
  to: 새 버전
  which: 고르는 기준
  relation.capability-keyed: 둘 다 현행 버전입니다. 추가된 기능이 필요하면 새 버전을 쓰세요.
  relation.model-keyed: 대상 모델이 서로 다릅니다. 쓰는 모델에 맞는 버전을 고르세요.
  relation.variant: 어느 쪽이든 됩니다. 서로를 대체하지 않습니다.
  relation.legacy: 새 버전을 쓰세요. 이전 버전은 기존 연동을 위해 남아 있습니다.
  relation.successor: 모델이 지원하면 새 버전을 쓰세요. 항목의 형태가 다릅니다.
  steps: 할 일
  step.type: "`type` 변경: %s"
  step.name: "`name` 변경: %s"
  step.remove: "항목에서 뺄 필드: %s"
  step.move: "`configs`의 각 멤버로 옮길 속성: %s"
  step.switch: "`configs`에서 켜고 끌 멤버: %s"
  step.members: "명령마다 멤버가 되어 호출의 `name`으로 구분됩니다. 호출과 결과의 `toolset_name`: %s"
  step.new-fields: "새로 쓸 수 있는 필드: %s"
  step.drop-header: "이 도구에 더는 필요 없는 헤더: %s"
  step.add-header: "보내야 하는 헤더: %s"
  step.new-commands: "새로 처리할 호출: %s"
  step.gone-commands: "더는 오지 않는 호출: %s"
  step.callers: "`allowed_callers`를 생략했을 때의 호출자: %s"

  family.custom: 사용자 정의 도구
  family.web_search: 웹 검색
  family.web_fetch: 웹 페이지 가져오기
  family.code_execution: 코드 실행
  family.advisor: 어드바이저
  family.tool_search: 도구 검색
  family.mcp: MCP 커넥터
  family.memory: 메모리
  family.text_editor: 텍스트 편집기
  family.computer: 컴퓨터 사용
  family.browser: 브라우저 사용
  family.wait: 대기
  property.cache_control: 캐시할 프롬프트 앞부분을 이 정의에서 끝냅니다.
  property.strict: 모델의 호출이 도구 이름과 스키마를 벗어나지 않게 합니다.
  property.defer_loading: 도구 참조가 불러올 때까지 정의를 프롬프트에 넣지 않습니다.
  property.allowed_callers: 모델과 모델이 실행한 코드 중 누가 호출해도 되는지 정합니다.
  property.input_examples: 모델에게 입력 견본을 보여 줍니다.
  property.eager_input_streaming: 입력을 생성되는 대로 보낼지(true), 모았다가 보낼지(false) 정합니다.
  caller.direct: 모델이 `tool_use` 블록으로 스스로 호출합니다.
  caller.code_execution_20250825: 프로그래매틱 호출이 베타이던 때의 값입니다. SDK에는 남아 있지만 문서에는 없습니다.
  caller.code_execution_20260120: 이 버전이나 그 뒤 버전의 샌드박스에서 도는 코드가 호출합니다.
  caller.code_execution_20260521: "`code_execution_20260120`과 뜻이 같고, 응답에는 그 값이 적힙니다."
  capability.web_search.dynamic-filtering: 모델이 읽기 전에 코드가 검색 결과를 걸러 냅니다.
  capability.web_search.response-inclusion: 코드가 이미 처리한 결과를 응답에서 뺄 수 있습니다.
  capability.web_fetch.dynamic-filtering: 모델이 읽기 전에 코드가 페이지 내용을 걸러 냅니다.
  capability.web_fetch.cache-bypass: 서비스의 캐시를 거치지 않고 페이지를 새로 가져올 수 있습니다.
  capability.web_fetch.response-inclusion: 코드가 이미 처리한 결과를 응답에서 뺄 수 있습니다.
  capability.code_execution.python: 샌드박스에서 Python을 실행합니다.
  capability.code_execution.bash-and-files: 샌드박스에서 Bash를 실행하고 파일을 편집합니다.
  capability.code_execution.programmatic-calling: 샌드박스의 코드가 요청에 선언된 도구를 호출할 수 있습니다.
  capability.code_execution.persistent-repl: 인터프리터 상태가 다음 셀까지 이어집니다.
  capability.code_execution.cell-time-limit: 셀 하나의 실행 시간 제한을 모델에게 알려 줍니다.
  capability.tool_search.regex: 모델이 200자 이내의 패턴으로 지연 로드 도구를 찾습니다.
  capability.tool_search.bm25: 모델이 500자 이내의 일반 검색어로 지연 로드 도구를 찾습니다.
  capability.text_editor.undo: 모델이 파일의 마지막 편집을 되돌릴 수 있습니다.
  capability.text_editor.view-truncation: 파일 보기를 `max_characters` 길이로 자를 수 있습니다.
  capability.computer.more-actions: 스크롤, 대기, 세 번 클릭, 키나 버튼 누르고 있기를 할 수 있습니다.
  capability.computer.zoom: 모델이 화면의 일부를 원래 해상도로 볼 수 있습니다.
  capability.computer.batch-actions: 동작마다 멤버 도구가 있고, 한 턴에 여러 동작을 담을 수 있습니다.
  capability.browser.batch-actions: 동작마다 멤버 도구가 있고, 한 턴에 여러 동작을 담을 수 있습니다.
  capability.wait.async-results: 사용자 정의 도구의 호출을 열어 두었다가 나중에 답할 수 있습니다.
  migration.computer_toolset_20260801: 핸들러가 한 턴의 호출을 순서대로 실행하고, 실패하면 멈추고, `repeat`를 따르고, 스크린샷 크기를 직접 줄여야 합니다.

  field.type: 이 객체의 형태입니다.
  field.name: 모델이 도구를 부를 때 쓰는 이름입니다.
  field.description: 도구가 하는 일과 쓸 때를 모델에게 알려 줍니다.
  field.input_schema: 도구 입력의 JSON Schema이며 `"type":"object"`여야 합니다.
  field.ttl: 캐시된 앞부분이 유지되는 시간입니다.
  field.scope: 캐시된 앞부분을 공유하는 범위입니다.
  field.enabled: 이 도구를 모델에게 제공할지 정합니다.
  field.max_uses: 요청 하나에서 이 도구를 호출할 수 있는 최대 횟수입니다.
  field.allowed_domains: 이 도메인만 씁니다. 스킴은 빼고 적으며 `blocked_domains`와 같이 쓸 수 없습니다.
  field.blocked_domains: 이 도메인은 쓰지 않습니다. 스킴은 빼고 적으며 `allowed_domains`와 같이 쓸 수 없습니다.
  field.response_inclusion: 코드가 이미 처리한 결과를 응답에 남길지 정합니다.
  field.user_location: 지역에 맞는 결과를 위한 사용자의 대략적인 위치입니다.
  field.city: 도시입니다.
  field.user_location.region: 주나 도 같은 지역입니다.
  field.country: 국가의 ISO 3166-1 alpha-2 코드입니다.
  field.timezone: IANA 시간대 ID입니다.
  field.max_content_tokens: 페이지 텍스트에서 남길 대략의 최대 토큰 수입니다. PDF에는 적용되지 않습니다.
  field.citations: 가져온 페이지를 모델이 인용할지 정합니다.
  field.citations.enabled: 인용을 켭니다.
  field.use_cache: 서비스의 캐시에 있는 페이지를 써도 되는지 정합니다.
  field.url_sources: 대화의 어느 부분에 나온 URL을 허용할지 정합니다. 생략하면 모두 허용합니다.
  field.user_input: 사용자 메시지에 나온 URL입니다.
  field.client_tool_results: 클라이언트 도구의 결과에 나온 URL입니다.
  field.server_tool_results: 서버 도구의 결과에 나온 URL입니다.
  field.tools: 대상 도구입니다. 모두 요청에 선언되어 있어야 합니다.
  field.advisor.model: 조언을 구할 모델의 ID입니다.
  field.advisor.max_tokens: 어드바이저가 쓸 수 있는 최대 토큰 수입니다.
  field.advisor.caching: 어드바이저의 프롬프트 캐싱을 켭니다. 요청의 브레이크포인트는 아닙니다.
  field.max_characters: 파일 보기를 자를 길이입니다. 생략하면 파일 전체를 보여 줍니다.
  field.display_width_px: 화면의 너비(픽셀)입니다.
  field.display_height_px: 화면의 높이(픽셀)입니다.
  field.display_number: X11 디스플레이 번호입니다.
  field.enable_zoom: 모델에게 `zoom` 동작을 제공합니다.
  field.max_wait_seconds: 가장 긴 대기 시간입니다. 모델에게 알려 주기만 하고, 지키는 것은 애플리케이션입니다.
  field.configs: 멤버별 설정입니다.
  field.mcp_server_name: 요청의 `mcp_servers`에 있는 서버의 `name`입니다.
  field.mcp.default_config: "`configs`에 없는 도구에 적용되는 설정입니다."
  field.mcp.configs: 도구 이름별 설정입니다.
  field.mcp.tools: 서버의 목록 대신 쓰는 고정된 도구 목록입니다.

  rule.toolset-unknown-member: "`configs`에 이 툴셋의 멤버가 아닌 키가 있습니다. 멤버는 날짜가 붙은 타입으로 정해집니다."
  rule.toolset-member-field: 멤버 설정에 `enabled`, `defer_loading` 외의 키가 있습니다. `cache_control`은 툴셋 항목에 둡니다.
  rule.toolset-all-disabled: 켜진 멤버가 하나도 없습니다. 멤버를 켜거나 항목을 빼세요.
  rule.toolset-mixed-deferral: 켜진 멤버끼리 `defer_loading`이 다릅니다. 툴셋은 통째로 로드되며, 꺼진 멤버는 비교하지 않습니다.
  rule.toolset-deferred-no-search: 지연 로드되는 툴셋을 찾아 줄, 처음부터 로드되는 도구 검색 도구가 없습니다.
  rule.toolset-duplicate: 같은 툴셋을 두 번 선언했습니다. 서로 다른 툴셋 둘은 같이 써도 됩니다.
  rule.toolset-name-clash: 툴셋과 이름이 같은 도구가 함께 있습니다. 멤버와 이름이 같은 것은 괜찮습니다.
  rule.toolset-streaming-beta: 클라이언트 툴셋을 예전 스트리밍 헤더와 함께 보냈습니다. 멤버의 입력은 언제나 델타 하나로 옵니다.
  rule.toolset-name-echo: 결과의 `toolset_name`이 호출과 다릅니다. 멤버의 결과에는 오류일 때도 적고, 다른 결과에는 적지 않습니다.
  rule.toolset-result-content: 멤버의 결과에 툴셋이 받지 않는 블록이 있습니다. 텍스트와 이미지만 되고, 브라우저는 `browser_state` 하나를 더할 수 있습니다.
  rule.toolset-image-size: 멤버 결과의 이미지가 모델이 받는 크기보다 큽니다. 다른 이미지와 달리 자동으로 줄여 주지 않습니다.
  rule.browser-state: "`browser_state` 블록의 형식이나 위치가 잘못되었습니다. 열린 탭을 모두 적고 그중 하나만 활성이어야 합니다."
  rule.member-input: 대화 기록의 멤버 호출이 그 멤버의 입력에 맞지 않습니다. 서비스가 이를 검사하는지는 알려지지 않았습니다.
  rule.batch-not-halted: 배치에서 앞선 호출이 실패했는데 뒤의 호출이 성공했습니다. 실패한 뒤의 호출은 실행하지 않아야 합니다.
  rule.choice-toolset: "`tool_choice`가 클라이언트 툴셋이나 그 멤버를 지목합니다."
  rule.cache-on-deferred-toolset: 멤버가 지연 로드되는 툴셋에 `cache_control`이 있습니다.
  rule.change-inline-computer: 컴퓨터 사용이나 브라우저 사용 도구를 대화 안에서 정의했습니다. `tools`에 선언해야 합니다.

  topic.kinds: 누가 도구를 실행하는가
  note.kinds.server: 서버 도구는 Anthropic이 자기 쪽에서 실행합니다.
  note.kinds.client: 클라이언트 도구는 Anthropic이 스키마만 정하고, 실제 작업은 애플리케이션이 합니다.
  note.kinds.one-array: 두 종류와 직접 만든 도구를 `tools` 배열 하나에 함께 넣습니다.
  note.kinds.models: 쓸 수 있는 모델은 도구마다, 또 버전마다 다릅니다.

  topic.versions: 버전
  note.versions.date: 제공 도구의 `type`은 대개 날짜(`_YYYYMMDD`)로 끝납니다.
  note.versions.new: 동작이나 스키마, 지원 모델이 달라지면 날짜가 새로 붙습니다. 쓰던 코드가 깨지지 않도록 앞선 타입도 남습니다.
  note.versions.models: 남아 있는 타입이라고 해서 이후 모델이 모두 받지는 않습니다. 앞선 컴퓨터 타입은 기존 코드와 툴셋이 없는 모델을 위한 것이고, 최신 모델은 일부 플랫폼에서 이를 거부합니다.
  note.versions.mcp: "`mcp_toolset`에는 날짜가 없고, `anthropic-beta` 헤더로 버전을 고릅니다."

  topic.toolsets: 클라이언트 툴셋
  note.toolsets.entry: 항목 하나가 정해진 멤버 도구 전체를 대신합니다. 멤버의 이름과 설명, 입력 스키마는 Anthropic이 정하고 실행은 애플리케이션이 합니다.
  note.toolsets.no-name: 항목에 `name`은 없습니다. 멤버는 날짜가 붙은 `type`으로 정해지므로, 멤버가 늘려면 새 `type`이 나와야 합니다.
  note.toolsets.optional: "`type` 외에는 `configs`, `cache_control`, `allowed_callers`를 넣을 수 있고 모두 생략해도 됩니다. `allowed_callers`의 값은 `[\"direct\"]`뿐입니다."
  note.toolsets.configs: "`configs`에는 멤버 이름별로 `enabled`와 `defer_loading`을 적습니다. 멤버를 빼든, `{}`로 두든, 기본값을 그대로 적든 결과는 같습니다."
  note.toolsets.disabled: 꺼 둔 멤버는 모델에게 보이지 않습니다. 그런데도 호출이 오면 `tool_result`에 오류를 담아 답하세요.
  note.toolsets.deferral: 도구 검색은 툴셋을 통째로 불러오므로 켜진 멤버의 `defer_loading`은 모두 같아야 합니다. 지연 로드한다면 지연되지 않은 도구 검색 도구가 요청에 있어야 합니다.
  note.toolsets.cache: "`cache_control`은 멤버가 아니라 항목에 둡니다. 지연 로드되는 툴셋은 캐시되는 앞부분 밖에 있으니, 그때는 처음부터 로드되는 도구에 두세요."
  note.toolsets.call: 멤버 호출은 `tool_use` 블록으로 오며, `name`에 멤버, `toolset_name`에 툴셋이 적히고 `input`에 `action`은 없습니다. 결과에 `toolset_name`을 다시 적는 것은 멤버뿐입니다.
  note.toolsets.routing: 호출은 `toolset_name`과 `name`을 함께 보고 나누세요. `screenshot`은 두 툴셋에 다 있고, 직접 만든 도구가 멤버와 같은 이름일 수도 있습니다.
  note.toolsets.batch: 한 턴에 온 멤버 호출들은 하나의 배치이므로 온 순서대로 실행합니다.
  note.toolsets.streaming: 스트리밍에서도 멤버의 `input`은 `input_json_delta` 한 번에 전부 옵니다.
  note.toolsets.choice: "`tool_choice`로 툴셋이나 멤버를 지목할 수 없으므로 `auto`, `any`, `none` 중에서 고릅니다."
  note.toolsets.refusal: 툴셋 항목이 지원하지 않는 설정은 `invalid_request_error`로 거부됩니다.
  note.toolsets.agents: 클라이언트 툴셋은 Messages API용입니다. Claude Managed Agents는 아직 받지 않으며, 그쪽에는 별도의 에이전트 툴셋과 MCP 툴셋, 커스텀 도구가 있습니다.

  topic.properties: 공통 속성
  note.properties.optional: 공통 속성은 직접 만든 도구에서든 제공 도구에서든 선택 사항이고, 한 도구에 여러 개를 줄 수 있습니다.
  note.properties.pair: "다만 `defer_loading: true`와 `cache_control`은 같이 쓸 수 없습니다. 도구 레퍼런스 문서는 이 조합을 예로 들지만 도구 검색 문서는 거부된다고 밝힙니다."

  topic.callers: 호출자
  note.callers.mix: "`allowed_callers`는 호출자를 자유롭게 섞어 담는 배열입니다. 생략하면 `direct`이고, 코드로 결과를 거르는 웹 도구만 예외입니다."
  note.callers.equivalent: 뜻이 같은 호출자끼리는 바꿔 써도 됩니다. 도구가 어느 쪽을 적었든, 요청에 두 코드 실행 버전 중 하나만 있으면 됩니다.
  note.callers.code-only: "`direct`를 넣지 않으면 모델은 그 도구를 코드에서만 부르는 쪽으로 움직입니다."
  note.callers.response: 누가 호출했는지는 `tool_use` 블록의 `caller`에서 알 수 있습니다.

  topic.deferral: 지연 로드와 프롬프트 캐시
  note.deferral.prefix: "`defer_loading: true`인 도구는 프롬프트 앞부분에 들어가지 않으므로 캐시 키에 영향을 주지 않습니다."
  note.deferral.inline: 도구 검색이 그 도구의 `tool_reference`를 돌려주면, 정의 전체가 대화의 바로 그 자리에 들어갑니다.
  note.deferral.cache: 그래서 지연 로드 도구를 더해도, 그 도구를 찾는 턴과 부르는 턴을 지나도 캐시는 그대로입니다.
