package player

const keyboardPath = "CONIN$"
