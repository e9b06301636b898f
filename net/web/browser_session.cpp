#include "net/web/browser_session.h"

#include "net/codec/limits.h"

#include <utility>

namespace ninegrid {

BrowserSession::BrowserSession(QString address, std::function<void()> forget)
    : m_address(std::move(address)), m_forget(std::move(forget))
{
}

BrowserSession::~BrowserSession()
{
    m_forget();
}

HttpStatus BrowserSession::upload(int number, const QByteArray& bytes)
{
    if (number <= m_uploads)
        return HttpStatus::NoContent;
    if (number != m_uploads + 1)
        return HttpStatus::Conflict;
    if (m_unread.size() + bytes.size() > limits::socketReadBytes)
        return HttpStatus::TooManyRequests;
    ++m_uploads;
    m_unread += bytes;
    onReadable();
    return HttpStatus::NoContent;
}

void BrowserSession::streamTo(std::unique_ptr<Pipe> connection)
{
    m_stream = std::move(connection);
    m_stream->onReadable = [] {};
    m_stream->onEnded = [this] { onEnded(); };
    m_stream->write(HttpResponse::streamHead() + std::exchange(m_early, {}));
}

QByteArray BrowserSession::read(qsizetype most)
{
    QByteArray bytes = m_unread.left(most);
    m_unread.remove(0, bytes.size());
    return bytes;
}

void BrowserSession::write(const QByteArray& bytes)
{
    const QByteArray event = "data: " + bytes + '\n';
    if (m_stream)
        m_stream->write(event);
    else
        m_early += event;
}

qint64 BrowserSession::unsent() const
{
    return m_stream ? m_stream->unsent() : m_early.size();
}

void BrowserSession::linger()
{
    if (m_stream)
        m_stream->linger();
}

std::optional<NetworkFault> BrowserSession::ended() const
{
    return m_stream ? m_stream->ended() : std::nullopt;
}

void BrowserSession::lookForEnd()
{
    if (m_stream)
        m_stream->lookForEnd();
}

} // namespace ninegrid
