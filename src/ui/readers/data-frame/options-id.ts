/** Of the "Read options" section, to which the call's arguments lead. */
export const OPTIONS_ID = 'read-options'
