#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <memory>
#include <optional>

namespace ninegrid {

enum class HttpStatus {
    Ok = 200,
    NoContent = 204,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    Conflict = 409,
    TooLarge = 413,
    TooManyRequests = 429,
};

/// As much of one as a table looks at. A header that is missing is empty.
struct HttpRequest {
    enum class Method { Get, Put, Other };

    Method method = Method::Other;
    QByteArray target;
    QByteArray host;
    QByteArray origin;
    QByteArray languages;
    QByteArray body;
    bool keepsAlive = false;
};

struct HttpResponse {
    HttpStatus status = HttpStatus::Ok;
    QByteArray type;
    QByteArray body;

    /// With the headers that keep other sites out.
    QByteArray bytes() const;
    /// The head of a response whose body is events, for as long as the connection lasts.
    static QByteArray streamHead();
};

/// Takes the bytes of one connection as they come, within the limits on headers and bodies.
class HttpReader {
public:
    HttpReader();
    ~HttpReader();

    void add(const QByteArray& bytes) { m_unread += bytes; }
    /// The next whole request, if there is one yet. After an error the connection is of no more use.
    Result<std::optional<HttpRequest>, HttpStatus> next();
    /// Whether it holds a part of a request.
    bool isMidway() const;

private:
    struct Parser;

    std::unique_ptr<Parser> m_parser;
    QByteArray m_unread;
};

} // namespace ninegrid
