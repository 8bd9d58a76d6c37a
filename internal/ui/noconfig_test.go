package ui

import _ "s7tui/internal/tomlfile/noconfig"
