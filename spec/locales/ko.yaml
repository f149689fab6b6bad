# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/LocaleFile
labels:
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
