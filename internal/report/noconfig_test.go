package report

import _ "s7tui/internal/tomlfile/noconfig"
