package msg

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// Errorf is [New] for an error. The result wraps the errors among args.
func Errorf(en, ko string, args ...any) error { return New(en, ko, args...).Err() }

// Err returns t as an error that wraps the errors among its arguments.
func (t Text) Err() error { return &textError{t} }

type textError struct{ text Text }

func (e *textError) Error() string { return e.text.String() }
func (e *textError) Text() Text    { return e.text }

func (e *textError) Unwrap() []error {
	var errs []error
	for _, arg := range e.text.args {
		if err, ok := arg.(error); ok {
			errs = append(errs, err)
		}
	}
	return errs
}

// Of returns the message of err. An error is translated if it has a Text
// method or is one of the common failures of a file system.
func Of(err error) Text {
	switch err := err.(type) {
	case interface{ Text() Text }:
		return err.Text()
	case *fs.PathError:
		return Join(": ", Raw(err.Path), Of(err.Err))
	case *os.LinkError:
		return Join(": ", Raw(err.New), Of(err.Err))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return New("no such file or folder", "파일이나 폴더가 없습니다")
	case errors.Is(err, fs.ErrPermission):
		return New("permission denied", "접근 권한이 없습니다")
	case errors.Is(err, syscall.EROFS):
		return New("the disk is read-only", "읽기 전용 디스크입니다")
	case errors.Is(err, errDiskFull):
		return New("the disk is full", "디스크 공간이 부족합니다")
	case errors.Is(err, syscall.EISDIR):
		return New("this is a folder, not a file", "파일이 아니라 폴더입니다")
	case errors.Is(err, syscall.ENOTDIR):
		return New("a file is in the way of a folder", "폴더가 있어야 할 자리에 파일이 있습니다")
	}
	return Raw(err.Error())
}
