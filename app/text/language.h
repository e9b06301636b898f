#pragma once

#include <QStringList>
#include <QTranslator>

namespace ninegrid {

/// The codes of the languages built into the program, such as "de".
QStringList languages();
/// A language's name in that language.
QString languageName(const QString& code);
/// The first of the wanted locales that there is a translation for, or else English.
QString bestLanguage(const QStringList& wanted);

/// Translates from now on into this language, or the system's if the code is empty or unknown. English
/// needs this too, for its plurals.
void installLanguage(const QString& code);

/// While it lives, this thread's words are in a guest's language, and the window hears of no change. Requires
/// an installed language.
class GuestLanguage {
public:
    /// One of languages().
    explicit GuestLanguage(const QString& code);
    ~GuestLanguage();
    Q_DISABLE_COPY_MOVE(GuestLanguage)

private:
    QTranslator m_catalogue;
};

} // namespace ninegrid
