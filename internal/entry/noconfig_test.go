package entry

import _ "s7tui/internal/tomlfile/noconfig"
