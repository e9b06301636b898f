#include "app/cli/terminal.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ninegrid::cli {

#ifdef Q_OS_WIN
namespace {

HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

bool isTerminal(std::FILE* stream)
{
    // _isatty() would also say yes to NUL.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

void passBytesUnchanged(std::FILE* stream)
{
    if (!isTerminal(stream))
        static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
}
#else
bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

void passBytesUnchanged(std::FILE* /*stream*/) {}
#endif

void drawPicture(std::FILE* stream, const QImage& picture)
{
#ifdef Q_OS_WIN
    if (DWORD mode = 0; GetConsoleMode(handleOf(stream), &mode) != 0)
        SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
#endif
    const auto isBlack = [&](int x, int y) {
        return y < picture.height() && picture.pixelColor(x, y) == Qt::black;
    };
    for (int y = 0; y < picture.height(); y += 2) {
        QString line;
        for (int x = 0; x < picture.width(); ++x)
            line += isBlack(x, y) ? (isBlack(x, y + 1) ? u'█' : u'▀') : (isBlack(x, y + 1) ? u'▄' : u' ');
        writeText(stream, "\x1b[38;5;16;48;5;231m" + line + "\x1b[0m\n");
    }
    std::fflush(stream);
}

void writeText(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    DWORD written = 0;
    if (isTerminal(stream) &&
        WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr))
        return;
#endif
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

} // namespace ninegrid::cli
