#include "net/lan/join.h"

#include "net/lan/tcp_pipe.h"
#include "net/link/remote_link.h"

#include <QOperatingSystemVersion>

namespace ninegrid {
namespace {

std::unique_ptr<SeatLink> tcpLink(const TableAddress& address, wire::Hello hello, Clock& clock)
{
    const auto dial = [address] { return std::make_unique<TcpPipe>(address.host, address.port); };
    const bool asks = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    return std::make_unique<RemoteLink>(dial, address.toString(), std::move(hello), clock,
                                        asks ? RemoteLink::Permission::MayBePending
                                             : RemoteLink::Permission::NotNeeded);
}

} // namespace

std::unique_ptr<Player> joinTable(const TableAddress& address, const SeatProfile& profile, Seating seating,
                                  Clock& clock)
{
    return std::make_unique<Player>(
        tcpLink(address, {.profile = profile, .code = address.code, .seating = seating}, clock), clock);
}

std::unique_ptr<Player> resumeSeat(const SeatTicket& ticket, Clock& clock)
{
    // A damaged address becomes an empty one, which fails as any unknown host does.
    const Result<TableAddress, AddressError> address = TableAddress::parse(ticket.address);
    return std::make_unique<Player>(tcpLink(address ? *address : TableAddress(),
                                            {.token = ticket.token, .seating = Seating::SeatOrWatch}, clock),
                                    clock, ticket);
}

} // namespace ninegrid
