#include "app/ui/window/settings_page.h"

#include "app/text/language.h"
#include "app/text/race_words.h"
#include "app/ui/style/look.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"
#include "net/codec/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace ninegrid {

SettingsPage::SettingsPage(SettingsStore& settings) : Page(tr("Settings")), m_settings(settings)
{
    const auto [first, second] = addColumns();
    first->addWidget(makeFields());
    //: The labels of the switches have room for about 48 letters.
    first->addWidget(makeSwitches(
        tr("Board"), {{&Settings::highlightHouses, tr("Highlight the row, column and box")},
                      {&Settings::highlightSameDigit, tr("Highlight the same digit")},
                      {&Settings::showWrongDigits, tr("Show wrong digits at once (no best time)")},
                      {&Settings::lessMotion, tr("Less motion")}}));
    second->addWidget(makeSwitches(tr("Digits and notes"),
                                   {{&Settings::eraseNotes, tr("Erase notes automatically")},
                                    {&Settings::digitFirst, tr("Pick a digit first, then click cells")},
                                    {&Settings::expertTools, tr("Show corner marks and expert tools")}}));
    second->addWidget(makeSwitches(tr("Clock and sound"),
                                   {{&Settings::hideClock, tr("Hide the clock")},
                                    {&Settings::pauseOnFocusLoss, tr("Pause when the window loses focus")},
                                    {&Settings::beep, tr("Beep when a race table wants me")}}));
    body()->addStretch(1);
}

void SettingsPage::lockLanguage()
{
    m_language->setEnabled(false);
    m_language->setToolTip(tr("Leave the race table to change the language."));
}

QWidget* SettingsPage::makeFields()
{
    const Settings& now = m_settings.current();
    auto* name = new QLineEdit(RaceWords::playerName(m_settings.current().playerName));
    name->setMaxLength(longestName);
    name->setPlaceholderText(tr("Shown to the others in a race"));
    connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_settings.edit([&](Settings& settings) { settings.playerName = text.trimmed(); });
    });

    auto* theme = new QComboBox;
    theme->addItems({tr("As the system"), tr("Light"), tr("Dark"), tr("High contrast, dark"),
                     tr("High contrast, light")});
    theme->setCurrentIndex(static_cast<int>(now.theme));
    connect(theme, &QComboBox::activated, this, [this](int index) {
        m_settings.edit([index](Settings& settings) { settings.theme = static_cast<ThemeChoice>(index); });
    });

    auto* accent = new QComboBox;
    //: The colour of the player's digits, the selection and the main buttons.
    accent->addItems({tr("Standard"), tr("Teal"), tr("Purple"), tr("Amber"), tr("Graphite")});
    for (int index = 0; index < accent->count(); ++index) {
        QPixmap swatch(64, 64);
        swatch.fill(withAccent(Theme::light(), static_cast<Accent>(index)).accent);
        accent->setItemIcon(index, swatch);
    }
    accent->setCurrentIndex(static_cast<int>(now.accent));
    connect(accent, &QComboBox::activated, this, [this](int index) {
        m_settings.edit([index](Settings& settings) { settings.accent = static_cast<Accent>(index); });
    });

    m_language = new QComboBox;
    m_language->setObjectName("language");
    m_language->addItem(tr("As the system"));
    for (const QString& code : languages())
        m_language->addItem(languageName(code), code);
    m_language->setCurrentIndex(std::max(0, m_language->findData(now.language)));
    connect(m_language, &QComboBox::activated, this, [this] {
        m_settings.edit(
            [this](Settings& settings) { settings.language = m_language->currentData().toString(); });
    });

    auto* card = new Card;
    auto* form = new QGridLayout;
    form->setHorizontalSpacing(16);
    form->setColumnStretch(1, 1);
    card->body()->addLayout(form);
    for (const auto& [label, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Name"), name},
                                                             {tr("Theme"), theme},
                                                             {tr("Accent colour"), accent},
                                                             {tr("Language"), m_language}}) {
        const int row = form->count() / 2;
        form->addWidget(new QLabel(label), row, 0);
        form->addWidget(field, row, 1);
        field->setAccessibleName(label);
    }
    setFocusProxy(name);
    return card;
}

QWidget* SettingsPage::makeSwitches(const QString& heading, std::initializer_list<Switch> switches)
{
    auto* card = new Card;
    card->body()->setSpacing(6);
    card->body()->setContentsMargins(16, 14, 16, 8);
    card->body()->addWidget(makeLabel(heading, TextStyle::Heading));
    for (const Switch& one : switches) {
        auto* box = new QCheckBox(one.label);
        box->setChecked(m_settings.current().*one.field);
        connect(box, &QCheckBox::toggled, this, [this, field = one.field](bool on) {
            m_settings.edit([&](Settings& settings) { settings.*field = on; });
        });
        card->body()->addWidget(box);
    }
    card->body()->addStretch();
    return card;
}

} // namespace ninegrid
