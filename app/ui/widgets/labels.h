#pragma once

#include <QLabel>

namespace ninegrid {

enum class TextStyle { Body, Quiet, Strong, Heading, Title };

/// A wrapping label that never reads its text as markup, so it is safe for players' text.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);

/// The same, for text that may quote a path or a name: a word that is wider than the label is broken.
QLabel* makeBreakingLabel();

/// A font that differs from the application's only in relative size and weight.
QFont scaledFont(qreal scale, QFont::Weight weight = QFont::Normal);
/// That of TextStyle::Title.
QFont titleFont();

/// A tooltip that names the key, as in "Hint (H)".
QString withKey(const QString& text, const QKeySequence& key);

/// The text as a tooltip that shows it literally: tooltips have no plain-text mode.
QString plainToolTip(const QString& text);

} // namespace ninegrid
