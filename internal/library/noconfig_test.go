package library

import _ "s7tui/internal/tomlfile/noconfig"
