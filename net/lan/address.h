#pragma once

#include "core/base/result.h"

#include <QString>

namespace ninegrid {

inline constexpr quint16 defaultTablePort = 29181;

enum class AddressError { Empty, BadHost, BadPort, NotAJoinLink };

/// Where a table is, and what gets a guest in.
struct TableAddress {
    /// A name, or an IPv4 or IPv6 address without brackets.
    QString host;
    quint16 port = defaultTablePort;
    QString code;

    /// Reads what a player types or pastes: a name or address with an optional port (an IPv6 address then
    /// needs brackets), or a join link or a table's web address, even amid other text. Stray spaces are
    /// forgiven.
    static Result<TableAddress, AddressError> parse(const QString& text);

    /// HOST:PORT, or [HOST]:PORT for IPv6.
    QString toString() const;
    /// The same without the port if that is the default: the least that a guest must type.
    QString toShortString() const;
    /// ninegrid://join#a=HOST:PORT, or with a code ninegrid://join#c=CODE&a=HOST:PORT.
    QString toLink() const;
    /// http://HOST:PORT/, or with a code http://HOST:PORT/#c=CODE. A browser and the app both take it.
    QString toWebAddress() const;

    bool operator==(const TableAddress&) const = default;
};

/// Whether the text holds a ninegrid://join link, well formed or not, or a table's web address.
bool isJoinLink(const QString& text);

} // namespace ninegrid
