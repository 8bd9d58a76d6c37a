package web

import _ "s7tui/internal/tomlfile/noconfig"
