#include "net/lan/address.h"

#include "net/codec/names.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace ninegrid {
namespace {

constexpr int longestInput = 2000;

QRegularExpressionMatch findLink(const QString& text)
{
    static const QRegularExpression link(R"(ninegrid:/*join\b/?[#?]?\s*([^\s<>"]*))",
                                         QRegularExpression::CaseInsensitiveOption);
    return link.match(text.left(longestInput));
}

/// With a port and no path, which a puzzle's link never is.
QRegularExpressionMatch findWebAddress(const QString& text)
{
    static const QRegularExpression address(
        R"((?:http://|^\s*(?=\S+/))([\w.-]+:[0-9]+|\[[^\]\s]+\]:[0-9]+)/?(?:#c=([^\s<>"&]*?))?[.,;!?)']*(?=[\s<>"]|$))",
        QRegularExpression::CaseInsensitiveOption);
    return address.match(text.left(longestInput));
}

/// The host as it should be dialled, or nothing.
std::optional<QString> checkedHost(const QString& host)
{
    if (host.contains(':')) {
        static const QRegularExpression shape(R"(^[0-9A-Fa-f:.]+(%[\w.-]{1,64})?$)");
        return shape.match(host).hasMatch() && !QHostAddress(host).isNull() ? std::optional(host)
                                                                            : std::nullopt;
    }
    // The system would read 192.168.1 as 192.168.0.1 and 010 as 8. Nobody who types those means that.
    static const QRegularExpression numeric(R"(^[0-9.]*$)");
    if (numeric.match(host).hasMatch()) {
        QStringList parts = host.split('.');
        for (QString& part : parts) {
            if (part.isEmpty() || part.size() > 3 || part.toInt() > 255)
                return std::nullopt;
            part = QString::number(part.toInt());
        }
        return parts.size() == 4 ? std::optional(parts.join('.')) : std::nullopt;
    }
    static const QRegularExpression name(R"(^\w[\w-]{0,62}(\.\w[\w-]{0,62})*\.?$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return host.size() <= 253 && name.match(host).hasMatch() ? std::optional(host) : std::nullopt;
}

Result<TableAddress, AddressError> parseHostAndPort(const QString& typed)
{
    // The compatibility form turns the full-width digits of a Japanese keyboard into plain ones.
    QString text =
        cleanText(typed.left(longestInput).normalized(QString::NormalizationForm_KC), longestInput);
    static const QRegularExpression spacedMark(R"( ?([.:\[\]]) ?)");
    static const QRegularExpression spacedPort(R"(^([^: ]+|\[.*\]) ?\b(?<=[ \]])([0-9]+)$)");
    text.replace(spacedMark, "\\1").replace(spacedPort, "\\1:\\2");
    if (text.isEmpty())
        return AddressError::Empty;
    if (text.contains("://"))
        return AddressError::NotAJoinLink;

    static const QRegularExpression withPort(R"(^(?|\[(.*)\]|([^:]*))(?::([^:]*))?$)");
    const QRegularExpressionMatch parts = withPort.match(text);
    const std::optional<QString> host = checkedHost(parts.hasMatch() ? parts.captured(1) : text);
    if (!host)
        return AddressError::BadHost;
    const QString portText = parts.captured(2);
    const quint16 port = portText.isEmpty() ? defaultTablePort : portText.toUShort();
    if (port == 0)
        return AddressError::BadPort;
    return TableAddress{.host = *host, .port = port};
}

} // namespace

Result<TableAddress, AddressError> TableAddress::parse(const QString& text)
{
    if (const QRegularExpressionMatch web = findWebAddress(text); web.hasMatch()) {
        Result<TableAddress, AddressError> address = parseHostAndPort(web.captured(1));
        if (address)
            address->code = cleanText(QUrl::fromPercentEncoding(web.captured(2).toUtf8()), longestCode);
        return address;
    }
    const QRegularExpressionMatch link = findLink(text);
    if (!link.hasMatch())
        return parseHostAndPort(text);

    // Punctuation at the end of a link belongs to the sentence around it.
    static const QRegularExpression sentenceEnd(R"([.,;!?)']+$)");
    const QUrlQuery fields(link.captured(1).remove(sentenceEnd));
    if (fields.queryItemValue("a").isEmpty())
        return AddressError::NotAJoinLink;
    Result<TableAddress, AddressError> address =
        parseHostAndPort(fields.queryItemValue("a", QUrl::FullyDecoded));
    if (address)
        address->code = cleanText(fields.queryItemValue("c", QUrl::FullyDecoded), longestCode);
    return address;
}

QString TableAddress::toString() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

QString TableAddress::toShortString() const
{
    return port == defaultTablePort ? host : toString();
}

QString TableAddress::toLink() const
{
    // The address comes last so that the link ends in a digit, which no chat program takes for punctuation.
    const QByteArray codeField = code.isEmpty() ? QByteArray() : "c=" + QUrl::toPercentEncoding(code) + '&';
    return QString::fromLatin1("ninegrid://join#" + codeField +
                               "a=" + QUrl::toPercentEncoding(toString(), ":"));
}

QString TableAddress::toWebAddress() const
{
    // A full stop at the end would be taken for the end of a sentence.
    const QByteArray fragment =
        code.isEmpty() ? QByteArray() : "#c=" + QUrl::toPercentEncoding(code, {}, ".");
    return "http://" + toString() + '/' + QString::fromLatin1(fragment);
}

bool isJoinLink(const QString& text)
{
    return findLink(text).hasMatch() || findWebAddress(text).hasMatch();
}

} // namespace ninegrid
