import"./chunk-X2TF6HID.js";import"./chunk-4O7KDZIT.js";import"./chunk-C7KTIZB4.js";import"./chunk-2UCPDA2M.js";
