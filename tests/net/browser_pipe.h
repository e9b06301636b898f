#pragma once

#include "net/link/remote_link.h"
#include "net/table/secrets.h"

namespace ninegrid::test {

/// As the page makes it.
inline QByteArray httpRequest(const QByteArray& method, const QByteArray& target, const QByteArray& body = {})
{
    return method + ' ' + target +
           " HTTP/1.1\r\nHost: 192.0.2.1:29181\r\nOrigin: http://192.0.2.1:29181\r\nContent-Length: " +
           QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

/// A guest's end of a browser's session, over two connections that it dials.
class BrowserPipe : public Pipe {
public:
    explicit BrowserPipe(RemoteLink::Dial dial) : m_dial(std::move(dial)), m_up(m_dial())
    {
        m_up->onReadable = [this] {
            m_up->read(limits::socketReadBytes);
            if (!m_down)
                listen();
        };
        m_up->write(httpRequest("PUT", m_path + "/0"));
    }

    QByteArray read(qsizetype most) override
    {
        m_events += m_down ? m_down->read(limits::unsentBytes) : QByteArray();
        for (qsizetype end = 0; (end = m_events.indexOf('\n')) >= 0; m_events.remove(0, end + 1))
            if (m_events.startsWith("data: "))
                m_frames += m_events.mid(6, end - 5);
        QByteArray bytes = m_frames.left(most);
        m_frames.remove(0, bytes.size());
        return bytes;
    }
    void write(const QByteArray& bytes) override
    {
        m_waiting += bytes;
        if (m_streams && !m_waiting.isEmpty())
            m_up->write(httpRequest("PUT", m_path + '/' + QByteArray::number(++m_uploads),
                                    std::exchange(m_waiting, {})));
    }
    qint64 unsent() const override { return m_up->unsent(); }
    void linger() override {}
    std::optional<NetworkFault> ended() const override { return m_down ? m_down->ended() : m_up->ended(); }

private:
    void listen()
    {
        m_down = m_dial();
        m_down->onReadable = [this] {
            m_streams = true;
            write({});
            onReadable();
        };
        m_down->onEnded = [this] { onEnded(); };
        m_down->write(httpRequest("GET", m_path));
    }

    RemoteLink::Dial m_dial;
    QByteArray m_path = "/session/" + randomToken().toLatin1();
    std::unique_ptr<Pipe> m_up;
    std::unique_ptr<Pipe> m_down;
    /// Nothing goes up until the answers can come down.
    bool m_streams = false;
    QByteArray m_waiting;
    int m_uploads = 0;
    QByteArray m_events;
    QByteArray m_frames;
};

} // namespace ninegrid::test
