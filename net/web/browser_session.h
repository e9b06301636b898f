#pragma once

#include "net/link/pipe.h"
#include "net/web/http.h"

namespace ninegrid {

/// A browser's connection to a table: numbered uploads in, and one stream of server-sent events out.
class BrowserSession : public Pipe {
public:
    /// It calls that as it is destroyed.
    BrowserSession(QString address, std::function<void()> forget);
    ~BrowserSession() override;

    const QString& address() const { return m_address; }
    /// They count from 1. One that the browser has repeated is dropped.
    HttpStatus upload(int number, const QByteArray& bytes);
    bool hasStream() const { return m_stream != nullptr; }
    /// Takes over the connection that asked for the events. Requires that there is none yet.
    void streamTo(std::unique_ptr<Pipe> connection);

    QByteArray read(qsizetype most) override;
    /// Takes whole frames.
    void write(const QByteArray& bytes) override;
    qint64 unsent() const override;
    void linger() override;
    std::optional<NetworkFault> ended() const override;
    void lookForEnd() override;

private:
    QString m_address;
    std::function<void()> m_forget;
    int m_uploads = 0;
    QByteArray m_unread;
    /// Written before there was a stream.
    QByteArray m_early;
    std::unique_ptr<Pipe> m_stream;
};

} // namespace ninegrid
