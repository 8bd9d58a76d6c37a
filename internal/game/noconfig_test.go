package game

import _ "s7tui/internal/tomlfile/noconfig"
