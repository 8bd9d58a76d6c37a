package rules

import _ "s7tui/internal/tomlfile/noconfig"
