#pragma once

#include "net/link/pipe.h"

#include <QObject>

class QTcpSocket;

namespace ninegrid {

/// A TCP connection with no proxy, no coalescing delay and a bounded read buffer.
class TcpPipe : public Pipe, private QObject {
public:
    /// Takes over an accepted socket.
    explicit TcpPipe(QTcpSocket* socket);
    /// Starts to connect.
    TcpPipe(const QString& host, quint16 port);
    ~TcpPipe() override;

    /// Of those that have arrived, without reading it.
    std::optional<char> firstByte() const;
    QByteArray read(qsizetype most) override;
    void write(const QByteArray& bytes) override;
    qint64 unsent() const override;
    void linger() override { m_lingers = true; }
    std::optional<NetworkFault> ended() const override { return m_ended; }
    void lookForEnd() override;

private:
    void stopCoalescing();

    QTcpSocket* m_socket;
    /// Written before the connection was made. Qt would keep it too, but warns if it then fails.
    QByteArray m_early;
    std::optional<NetworkFault> m_ended;
    bool m_lingers = false;
};

} // namespace ninegrid
