<?php
/**
 * Plugin Name: Morabaraba
 * Description: Blocks and the shortcodes [morabaraba] and [morabaraba_viewer], for the game and for games to step through.
 * Version: %version%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT OR Apache-2.0
 * Update URI: false
 */

namespace Morabaraba;

defined('ABSPATH') || exit;

const VERSION = '%version%';

/**
 * Each block is named after its element, and `options` are the only attributes that an author can set.
 * The build writes in the names that the element reads.
 */
const ELEMENTS = [
    'game' => [
        'shortcode' => 'morabaraba',
        'script' => 'morabaraba.js',
        'options' => ['%gameOptions%', 'exhibit', 'id', 'style'],
    ],
    'viewer' => [
        'shortcode' => 'morabaraba_viewer',
        'script' => 'morabaraba-viewer.js',
        'options' => ['%viewerOptions%', 'id', 'style'],
    ],
];

/** The element's HTML. Its script is loaded from here, so a page without the element never loads it. */
function render(string $name, array $given, string $record): string
{
    wp_enqueue_script("morabaraba-$name");
    $attributes = '';
    foreach (ELEMENTS[$name]['options'] as $option) {
        $value = $given[$option] ?? null;
        if (is_scalar($value)) {
            $value = $option === 'style' ? safecss_filter_attr((string) $value) : (string) $value;
            $attributes .= sprintf(' %s="%s"', $option, as_text($value));
        }
    }
    return "<morabaraba-$name$attributes>" . as_text($record) . "</morabaraba-$name>";
}

/** Escapes all punctuation, which WordPress's later filters would take for shortcodes, paragraphs and smilies. */
function as_text(string $text): string
{
    return preg_replace_callback('/[^\w &#;\x80-\xff]/', fn($sign) => '&#' . ord($sign[0]) . ';', esc_attr($text));
}

function render_shortcode(string $name, $given, ?string $content): string
{
    $options = [];
    // An option without a value, such as `controls`, arrives as a numbered one.
    foreach ($given ?: [] as $key => $value) {
        $options[is_int($key) ? strtolower($value) : $key] = is_int($key) ? '' : $value;
    }
    // By now WordPress has put paragraphs into the record.
    return render($name, $options, wp_strip_all_tags($content ?? ''));
}

function render_block(string $name, array $attributes): string
{
    $element = render($name, $attributes['options'], $attributes['record']);
    return '<div ' . get_block_wrapper_attributes() . ">$element</div>";
}

// A record's quotes and dots must stay as they were typed.
add_filter('no_texturize_shortcodes', fn(array $tags) => [...$tags, ELEMENTS['viewer']['shortcode']]);

add_action('init', function (): void {
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-html-entities'];
    wp_register_script('morabaraba-editor', plugins_url('editor.js', __FILE__), $needs, VERSION, true);
    $for_editor = [];
    foreach (ELEMENTS as $name => $element) {
        $script = plugins_url($element['script'], __FILE__);
        $for_editor[$name] = ['script' => "$script?ver=" . VERSION, 'options' => $element['options']];
        wp_register_script("morabaraba-$name", $script, [], VERSION, true);
        add_shortcode($element['shortcode'], fn($given, $content) => render_shortcode($name, $given, $content));
        register_block_type("morabaraba/$name", [
            'api_version' => 3,
            'category' => 'embed',
            'attributes' => [
                'options' => ['type' => 'object', 'default' => $name === 'viewer' ? ['controls' => 'on'] : []],
                'record' => ['type' => 'string', 'default' => ''],
            ],
            'supports' => ['align' => ['wide', 'full'], 'html' => false],
            'editor_script' => 'morabaraba-editor',
            'render_callback' => fn(array $attributes) => render_block($name, $attributes),
        ]);
    }
    wp_add_inline_script('morabaraba-editor', 'var morabarabaElements = ' . wp_json_encode($for_editor), 'before');
});
