package msg

import "golang.org/x/sys/windows"

const errDiskFull = windows.ERROR_DISK_FULL

func systemLang() Lang {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return English
	}
	lang, _ := ParseLang(names[0])
	return lang
}
