#include "net/web/http.h"

#include "net/codec/limits.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace ninegrid {
namespace {

namespace http = boost::beast::http;

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

QByteArray headOf(HttpStatus status, const QByteArray& type)
{
    const auto number = static_cast<unsigned>(status);
    return "HTTP/1.1 " + QByteArray::number(number) + ' ' +
           bytesOf(http::obsolete_reason(http::int_to_status(number))) + "\r\n" +
           (type.isEmpty() ? QByteArray() : "Content-Type: " + type + "\r\n") +
           "Cache-Control: no-store\r\n"
           "X-Content-Type-Options: nosniff\r\n"
           "Cross-Origin-Resource-Policy: same-origin\r\n"
           "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
           "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n";
}

} // namespace

QByteArray HttpResponse::bytes() const
{
    const QByteArray length = status == HttpStatus::NoContent
                                  ? QByteArray()
                                  : "Content-Length: " + QByteArray::number(body.size()) + "\r\n";
    return headOf(status, type) + length + "\r\n" + body;
}

QByteArray HttpResponse::streamHead()
{
    // Some browsers report that a stream is open only when its first bytes have come.
    return headOf(HttpStatus::Ok, "text/event-stream") + "Connection: close\r\n\r\n:\n\n";
}

struct HttpReader::Parser : http::request_parser<http::string_body> {
    Parser()
    {
        header_limit(limits::webHeaderBytes);
        body_limit(limits::webBodyBytes);
    }
};

HttpReader::HttpReader() : m_parser(std::make_unique<Parser>()) {}

HttpReader::~HttpReader() = default;

Result<std::optional<HttpRequest>, HttpStatus> HttpReader::next()
{
    while (!m_parser->is_done()) {
        if (m_unread.isEmpty())
            return {std::nullopt};
        boost::beast::error_code error;
        const std::size_t used = m_parser->put(
            boost::asio::const_buffer(m_unread.constData(), static_cast<std::size_t>(m_unread.size())),
            error);
        m_unread.remove(0, static_cast<qsizetype>(used));
        if (error == http::error::need_more)
            return {std::nullopt};
        if (error == http::error::header_limit || error == http::error::body_limit)
            return HttpStatus::TooLarge;
        if (error || m_parser->get().count(http::field::transfer_encoding) > 0)
            return HttpStatus::BadRequest;
    }
    const auto request = std::exchange(m_parser, std::make_unique<Parser>())->release();
    return {HttpRequest{.method = request.method() == http::verb::get   ? HttpRequest::Method::Get
                                  : request.method() == http::verb::put ? HttpRequest::Method::Put
                                                                        : HttpRequest::Method::Other,
                        .target = bytesOf(request.target()),
                        .host = bytesOf(request[http::field::host]),
                        .origin = bytesOf(request[http::field::origin]),
                        .languages = bytesOf(request[http::field::accept_language]),
                        .body = QByteArray::fromStdString(request.body()),
                        .keepsAlive = request.keep_alive()}};
}

bool HttpReader::isMidway() const
{
    return m_parser->got_some() || !m_unread.isEmpty();
}

} // namespace ninegrid
