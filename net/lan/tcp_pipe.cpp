#include "net/lan/tcp_pipe.h"

#include "net/codec/limits.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <utility>

namespace ninegrid {
namespace {

NetworkFault faultOf(QAbstractSocket::SocketError error)
{
    switch (error) {
    case QAbstractSocket::HostNotFoundError: return NetworkFault::UnknownHost;
    case QAbstractSocket::ConnectionRefusedError: return NetworkFault::NothingListening;
    case QAbstractSocket::RemoteHostClosedError: return NetworkFault::NotATable;
    case QAbstractSocket::SocketTimeoutError: return NetworkFault::NoAnswer;
    default: return NetworkFault::Unreachable;
    }
}

} // namespace

TcpPipe::TcpPipe(QTcpSocket* socket) : m_socket(socket)
{
    m_socket->setParent(this);
    m_socket->setReadBufferSize(limits::socketReadBytes);
    stopCoalescing();
    connect(m_socket, &QTcpSocket::readyRead, this, [this] { onReadable(); });
    connect(m_socket, &QTcpSocket::errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        m_ended = faultOf(error);
        onEnded();
    });
}

TcpPipe::TcpPipe(const QString& host, quint16 port) : TcpPipe(new QTcpSocket)
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    connect(m_socket, &QTcpSocket::connected, this, [this] {
        stopCoalescing();
        write(std::exchange(m_early, {}));
    });
    m_socket->connectToHost(host, port);
}

TcpPipe::~TcpPipe()
{
    m_socket->disconnect(this);
    if (!m_lingers || m_socket->state() != QAbstractSocket::ConnectedState || !QCoreApplication::instance()) {
        m_socket->abort();
        return;
    }
    // Closing while the peer's bytes are unread resets the connection, and Windows then discards our
    // last words. The peer closes once it has read them.
    m_socket->setParent(QCoreApplication::instance());
    connect(m_socket, &QTcpSocket::disconnected, m_socket, &QObject::deleteLater);
    QTimer::singleShot(limits::linger, m_socket, &QObject::deleteLater);
}

std::optional<char> TcpPipe::firstByte() const
{
    char first = 0;
    return m_socket->bytesAvailable() > 0 && m_socket->peek(&first, 1) == 1 ? std::optional(first)
                                                                            : std::nullopt;
}

QByteArray TcpPipe::read(qsizetype most)
{
    return m_socket->isReadable() ? m_socket->read(std::min<qint64>(most, m_socket->bytesAvailable()))
                                  : QByteArray();
}

void TcpPipe::write(const QByteArray& bytes)
{
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->write(bytes);
        // Otherwise the bytes would wait for the next turn of the event loop.
        m_socket->flush();
    } else if (!m_ended) {
        m_early += bytes;
    }
}

qint64 TcpPipe::unsent() const
{
    return m_early.size() + m_socket->bytesToWrite();
}

void TcpPipe::lookForEnd()
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    // Qt reports finding nothing as an error.
    const QSignalBlocker quiet(m_socket);
    m_socket->waitForReadyRead(0);
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        m_ended = faultOf(m_socket->error());
}

void TcpPipe::stopCoalescing()
{
    // Qt ignores the option on a socket that is not connected.
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

} // namespace ninegrid
