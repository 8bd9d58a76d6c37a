package roster

import _ "s7tui/internal/tomlfile/noconfig"
