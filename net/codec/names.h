#pragma once

#include <QStringList>

namespace ninegrid {

/// In characters (code points).
inline constexpr int longestName = 24;
inline constexpr int longestCode = 24;

/// One trimmed line of bounded length, free of control, direction and invisible characters and of
/// piled-up accents. Joiners, variation selectors and a flag's tags stay where they change what is drawn,
/// and no cluster is cut. It may be empty, and may hold markup, so it must be shown as plain text.
QString cleanText(const QString& text, int longest);
/// Cleaned text without its case and its invisible characters, for telling whether two texts look alike.
QString comparableText(const QString& text);
inline bool isSameName(const QString& one, const QString& other)
{
    return comparableText(one) == comparableText(other);
}
/// Cleaned, and never empty.
QString cleanName(const QString& name);
/// The cleaned name, numbered if need be ("Kim 2") so that it looks like none of those taken.
QString distinctName(const QString& name, const QStringList& taken);

} // namespace ninegrid
