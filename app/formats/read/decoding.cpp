#include "app/formats/read/decoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Dropping NULs reads the ASCII of UTF-16 that has no mark, but not its box drawing or bullets. So where the
/// first line has a NUL, Qt is shown that line's end in place of a mark.
std::optional<QStringConverter::Encoding> statedEncoding(const QByteArray& bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const qsizetype lineEnd = bytes.indexOf('\n');
    if (marked || lineEnd < 0 || !bytes.first(lineEnd).contains('\0'))
        return marked;
    return QStringConverter::encodingForData(QByteArrayView(bytes).sliced(lineEnd - lineEnd % 2), u'\n');
}

/// Drops NULs, and makes every line end LF. CR CR LF, which Windows makes of a CR LF written as text, is one
/// line end too.
void tidyBytes(QByteArray& text, ReadProgress& progress)
{
    char* const begin = text.data();
    char* out = begin;
    qsizetype returns = 0;
    for (const char byte : std::string_view(begin, text.size())) {
        if (!progress.advance(1))
            break;
        if (byte == '\r') {
            ++returns;
        } else if (byte != '\0') {
            if (returns > 0)
                out = std::fill_n(out, std::exchange(returns, 0) - (byte == '\n' ? 2 : 0), '\n');
            *out++ = byte;
        }
    }
    text.truncate(std::fill_n(out, returns, '\n') - begin);
}

/// The four symbols from \x85 to \x97 are the single bytes that Windows programs write for their neighbours.
QStringView asciiOfSymbol(char16_t code)
{
    // clang-format off
    switch (code) {
    case u'│': case u'┃': case u'║': case u'┆': case u'┇': case u'┊': case u'┋': case u'╎': case u'╏': case u'¦':
        return u"|";
    case u'·': case u'∙': case u'⋅': case u'・': case u'･': case u'□': case u'▢': case u'☐': case u'○': case u'◦':
    case u'•': case u'\x95':
        return u".";
    case u'‐': case u'‑': case u'‒': case u'―': case u'−': case u'–': case u'\x96': case u'—': case u'\x97':
        return u"-";
    case u'…': case u'\x85':
        return u"...";
    case u'“': case u'”': case u'„': case u'‘': case u'’':
        return u"\"";
    case u'×':
        return u"x";
    default:
        return code >= u'─' && code <= u'╿' ? QStringView(u"+") : QStringView();
    }
    // clang-format on
}

constexpr bool isPlainAscii(char16_t code)
{
    return code == u'\t' || (code >= u' ' && code <= u'~');
}

void appendPlain(QString& plain, QChar symbol)
{
    const char16_t code = symbol.unicode();
    if (isPlainAscii(code))
        plain += symbol;
    else if (code >= u'！' && code <= u'～')
        plain += QChar(code - u'！' + u'!');
    else if (const QStringView ascii = asciiOfSymbol(code); !ascii.isEmpty())
        plain += ascii;
    else if (const QChar::Category kind = symbol.category(); kind != QChar::Other_Format)
        plain += symbol.isSpace() || kind == QChar::Other_Control ? QChar(u' ') : symbol;
}

std::size_t bytesInUtf8(QChar unit)
{
    if (unit.unicode() < 0x80)
        return 1;
    return unit.unicode() < 0x800 || unit.isSurrogate() ? 2 : 3;
}

/// Where to cut a line of which this much is already too long.
std::size_t endOfLinePart(std::string_view part)
{
    constexpr std::ptrdiff_t reach = 2048;
    const auto last = part.rbegin();
    auto gap = std::find(last, last + reach, ' ');
    if (gap == last + reach)
        gap = std::find_if(last, last + reach,
                           [](char byte) { return byte == ',' || byte == ';' || byte == '\t'; });
    return static_cast<std::size_t>(part.rend() - gap);
}

} // namespace

QByteArray decodedText(const QByteArray& bytes, ReadProgress& progress)
{
    const auto encoding = statedEncoding(bytes);
    QByteArray text = encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
    progress.startPass(text.size(), 0.1);
    if (text.contains('\r') || text.contains('\0'))
        tidyBytes(text, progress);
    return text;
}

bool isBinary(const QByteArray& bytes, const QByteArray& text)
{
    constexpr qsizetype sample = 64 * 1024;
    return bytes.contains('\0') &&
           std::ranges::any_of(text.left(sample), [](unsigned char byte) { return byte < '\t'; });
}

QString plainLine(std::string_view line)
{
    if (std::all_of(line.begin(), line.end(), [](unsigned char byte) { return isPlainAscii(byte); }))
        return QString::fromLatin1(line.data(), static_cast<qsizetype>(line.size()));
    while (line.starts_with(byteOrderMark))
        line.remove_prefix(byteOrderMark.size());
    const QString text = QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size()));
    QString plain;
    plain.reserve(text.size());
    for (const QChar unit : text) {
        // Qt gives one replacement character for each byte that it cannot decode.
        const bool isByte =
            unit == QChar::ReplacementCharacter && !line.empty() && !line.starts_with("\xEF\xBF\xBD");
        appendPlain(plain, isByte ? QChar::fromLatin1(line.front()) : unit);
        line.remove_prefix(std::min(isByte ? 1 : bytesInUtf8(unit), line.size()));
    }
    return plain;
}

std::optional<std::string_view> TextLines::next()
{
    // The longest link fits into one.
    constexpr std::size_t longestPart = 256 * 1024;
    if (m_rest.empty() || (m_progress && m_progress->isCancelled()))
        return std::nullopt;
    std::string_view line = m_rest.substr(0, longestPart);
    line = line.substr(0, line.find('\n'));
    m_number += m_isInsideLine ? 0 : 1;
    m_isInsideLine = line.size() == longestPart;
    if (m_isInsideLine)
        line = line.substr(0, endOfLinePart(line));
    const std::size_t step = std::min(line.size() + (m_isInsideLine ? 0 : 1), m_rest.size());
    m_ahead = m_rest;
    m_rest.remove_prefix(step);
    if (m_progress)
        m_progress->advance(static_cast<qsizetype>(step));
    return line;
}

TextLines TextLines::until(const TextLines& later) const
{
    TextLines part = *this;
    part.m_rest.remove_suffix(later.m_rest.size());
    return part;
}

TextLines TextLines::lookAhead(std::size_t bytes) const
{
    TextLines walk = *this;
    walk.m_rest = m_ahead.substr(0, bytes);
    walk.m_progress = nullptr;
    walk.m_isInsideLine = true;
    return walk;
}

void TextLines::resumeAfter(std::size_t bytes)
{
    const std::string_view rest = m_ahead.substr(bytes);
    if (m_progress)
        m_progress->advance(std::ssize(m_rest) - std::ssize(rest));
    m_number += static_cast<int>(std::ranges::count(m_ahead.substr(0, bytes), '\n'));
    m_isInsideLine = true;
    m_rest = rest;
}

int lineAtOffset(const QByteArray& text, qsizetype offset)
{
    const char* const end = text.begin() + std::clamp<qsizetype>(offset, 0, text.size());
    return 1 + static_cast<int>(std::count(text.begin(), end, '\n'));
}

} // namespace ninegrid
