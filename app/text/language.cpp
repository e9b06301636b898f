#include "app/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace ninegrid {
namespace {

const QTranslator*& guestCatalogue()
{
    thread_local const QTranslator* catalogue = nullptr;
    return catalogue;
}

class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        if (!guestCatalogue())
            return QTranslator::translate(context, source, comment, count);
        const QString words = guestCatalogue()->translate(context, source, comment, count);
        return words.isEmpty() ? QString::fromUtf8(source) : words;
    }
};

} // namespace

GuestLanguage::GuestLanguage(const QString& code)
{
    if (m_catalogue.load(":/translations/ninegrid_" + code))
        guestCatalogue() = &m_catalogue;
}

GuestLanguage::~GuestLanguage()
{
    guestCatalogue() = nullptr;
}

QStringList languages()
{
    QStringList codes;
    for (const QFileInfo& file :
         QDir(":/translations").entryInfoList({"ninegrid_*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

QString languageName(const QString& code)
{
    QTranslator translator;
    // QLocale's own names carry a region, as in "American English".
    //: The name of this file's language, in that language.
    const char* name = QT_TRANSLATE_NOOP("ninegrid::Language", "English");
    const bool loaded = translator.load(":/translations/ninegrid_" + code);
    const QString translated = loaded ? translator.translate("ninegrid::Language", name) : QString();
    return translated.isEmpty() ? name : translated;
}

QString bestLanguage(const QStringList& wanted)
{
    const QStringList known = languages();
    for (QString locale : wanted) {
        locale.replace(u'-', u'_');
        for (const QString& code : {locale, locale.section(u'_', 0, 0)})
            if (known.contains(code))
                return code;
    }
    return "en";
}

void installLanguage(const QString& code)
{
    const QLocale system = QLocale::system();
    const QString chosen = bestLanguage(QStringList{code} + system.uiLanguages());
    // Dates follow the language, in the system's region where that speaks it.
    QLocale::setDefault(QLocale(chosen).language() == system.language() ? system : QLocale(chosen));

    const QString mark = "language";
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(mark));
    for (const QString& catalogue : QStringList{"qtbase", "ninegrid"}) {
        auto* translator = new Catalogue(QCoreApplication::instance());
        translator->setObjectName(mark);
        if (translator->load(catalogue + '_' + chosen, ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace ninegrid
